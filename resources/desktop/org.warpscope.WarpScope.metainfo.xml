<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.warpscope.WarpScope</id>
  <name>WarpScope</name>
  <summary>Measure a GPU instruction against its theoretical peak</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Pick an NVIDIA GPU, an instruction, a data type and a matrix shape. WarpScope measures the rate for each
      clock, plots it under the documented peak, proves it from the machine code, and says what limits it.
    </p>
    <p>With no GPU it works on real recordings, for comparing GPUs and for teaching tensor cores.</p>
  </description>
  <launchable type="desktop-id">org.warpscope.WarpScope.desktop</launchable>
  <provides>
    <binary>warpscope</binary>
    <binary>warpscope-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
