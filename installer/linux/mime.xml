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
  <mime-type type="application/x-feltwise-class">
    <comment>Feltwise assignment or results</comment>
    <sub-class-of type="text/plain"/>
    <icon name="feltwise"/>
    <glob pattern="*.assignment"/>
    <!-- Many programs write *.results, so ours are known by their first line. -->
    <magic>
      <match type="string" offset="0:3" value="feltwise = &quot;results&quot;"/>
    </magic>
  </mime-type>
</mime-info>
