<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/carom">
    <file>lua/carom.d.lua</file>
    <file>schema/format.json</file>
    <file>template/README-lua.md.in</file>
    <file>template/README.md.in</file>
    <file>template/luarc.json.in</file>
    <file>template/meson.build.in</file>
    <file>template/plugin.c.in</file>
    <file>template/plugin.lua.in</file>
    <file>template/scenario.yaml.in</file>
  </gresource>
</gresources>
