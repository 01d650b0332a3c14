<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-slotsmith">
    <comment>Slotsmith project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="slotsmith"/>
    <glob pattern="*.slotsmith"/>
  </mime-type>
</mime-info>
