<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Feltwise</name>
  <summary>Play and learn poker, offline</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Feltwise developers</developer_name>
  <description>
    <p>
      Feltwise is a poker room on your own computer, with computer players at every table. It is
      for play money, needs no account, and never uses the network.
    </p>
    <ul>
      <li>Texas Hold'em, Pot-Limit Omaha, Short Deck, Crazy Pineapple, Heads-Up and tournaments</li>
      <li>Lessons played at the real table, drills, and a coach who explains each hand</li>
      <li>A trainer that brings your mistakes back, and a solver to study any spot</li>
      <li>A history and a replayer, for hands played here or imported from PokerStars, GGPoker and PokerNow</li>
      <li>An odds calculator, a rule book, and sheets to print</li>
      <li>For a class or a home game: a projector view, assignments, a shared table and a blind clock</li>
      <li>In English, and model-made Spanish, German, French and Brazilian Portuguese</li>
    </ul>
  </description>
  <launchable type="desktop-id">feltwise.desktop</launchable>
  <provides>
    <binary>feltwise</binary>
    <mediatype>application/x-phh</mediatype>
    <mediatype>application/x-feltwise-class</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
