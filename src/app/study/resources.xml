<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gomoku/study">
    <file>style.css</file>
  </gresource>
</gresources>
