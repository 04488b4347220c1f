<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/carom/View">
    <file>starter.yaml</file>
    <file>style.css</file>
    <file>banner.ui</file>
    <file>canvas.ui</file>
    <file>changes-bar.ui</file>
    <file>event-list.ui</file>
    <file>events-panel.ui</file>
    <file>example.ui</file>
    <file>matrix-grid.ui</file>
    <file>matrix-panel.ui</file>
    <file>object-panel.ui</file>
    <file>param-row.ui</file>
    <file>row.ui</file>
    <file>rules-panel.ui</file>
    <file>tool-bar.ui</file>
    <file>transport.ui</file>
    <file>tune-panel.ui</file>
    <file>welcome.ui</file>
    <file>why-panel.ui</file>
    <file>window.ui</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file alias="icons/scalable/apps/org.carom.View.svg">org.carom.View.svg</file>
  </gresource>
</gresources>
