<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gomoku/learn">
    <file>challenge-panel.ui</file>
    <file>guide.ui</file>
    <file>learn-page.ui</file>
    <file>path.ui</file>
    <file>set-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
