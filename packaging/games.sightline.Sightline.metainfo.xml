<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.sightline.Sightline</id>
  <name>Sightline</name>
  <summary>Play chess, and see what each piece can see</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Pick up a piece, and Sightline shows where it may go, where it would be safe, and why. Play a friend, on this
      computer or another, or play the machine at twelve levels. Take moves back freely.
    </p>
    <p>
      A coach reviews your games and explains each mistake on the board. Step through famous games, or open a file of
      millions and find any position in it.
    </p>
  </description>
  <launchable type="desktop-id">games.sightline.Sightline.desktop</launchable>
  <provides>
    <binary>sightline</binary>
    <binary>sightline-cli</binary>
    <binary>sightline-engine</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2027-01-03"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
