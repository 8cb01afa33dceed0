<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gomoku/tournament">
    <file>panel.ui</file>
    <file>rows.ui</file>
  </gresource>
</gresources>
