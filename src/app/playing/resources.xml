<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gomoku/playing">
    <file>new-game-dialog.ui</file>
    <file>play-page.ui</file>
    <file>players-bar.ui</file>
    <file>rules-form.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
