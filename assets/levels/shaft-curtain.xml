<?xml version="1.0"?>
<!-- One row of a curtain. Six drops slide out along the chute's lip, and then fall side by side. -->
<bulletml type="vertical">
  <action label="top">
    <fireRef label="slide"><param>-4.5</param></fireRef>
    <fireRef label="slide"><param>-2.7</param></fireRef>
    <fireRef label="slide"><param>-0.9</param></fireRef>
    <fireRef label="slide"><param>0.9</param></fireRef>
    <fireRef label="slide"><param>2.7</param></fireRef>
    <fireRef label="slide"><param>4.5</param></fireRef>
  </action>

  <!-- $1 is its speed to the right. -->
  <fire label="slide">
    <direction type="absolute">90</direction>
    <speed>$1</speed>
    <bullet>
      <action>
        <wait>4</wait>
        <fire><direction type="absolute">179.5 + $rand</direction><speed>2.1 + 0.2 * $rand</speed><bullet/></fire>
        <vanish/>
      </action>
    </bullet>
  </fire>
</bulletml>
