<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spritestage">
    <comment>SpriteStage project</comment>
    <sub-class-of type="application/json"/>
    <icon name="spritestage"/>
    <glob pattern="*.spritestage"/>
  </mime-type>
</mime-info>
