<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gomoku/games">
    <file>game-row.ui</file>
    <file>games-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
