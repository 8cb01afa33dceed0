<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/gomoku/coaching">
    <file>analysis-row.ui</file>
    <file>review-list.ui</file>
    <file>review-page.ui</file>
    <file>review-row.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
