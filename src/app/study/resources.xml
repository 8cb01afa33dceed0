<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gomoku/study">
    <file>move-list.ui</file>
    <file>set-up-page.ui</file>
    <file>study-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
