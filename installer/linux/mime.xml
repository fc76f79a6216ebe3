<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-phh">
    <comment>Poker hand history</comment>
    <acronym>PHH</acronym>
    <expanded-acronym>Poker Hand History</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <icon name="feltwise"/>
    <glob pattern="*.phh"/>
    <glob pattern="*.phhs"/>
  </mime-type>
</mime-info>
