<?xml version="1.0"?>
<!-- Six petals that open, hang for a moment, and blow away. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">180</direction><bulletRef label="speck"><param>1</param></bulletRef></fire>
    <repeat><times>5</times><actionRef label="petal"><param>1</param></actionRef></repeat>
    <actionRef label="edges"/>
  </action>

  <!-- From the tip of one petal to the tip of the next. -->
  <action label="petal">
    <actionRef label="edges"/>
    <fireRef label="next"><param>7</param><param>$1</param></fireRef>
  </action>

  <action label="edges">
    <fireRef label="next"><param>7</param><param>0.93</param></fireRef>
    <fireRef label="next"><param>6</param><param>0.8</param></fireRef>
    <fireRef label="next"><param>6</param><param>0.62</param></fireRef>
    <fireRef label="next"><param>11</param><param>0.38</param></fireRef>
    <fireRef label="next"><param>11</param><param>0.62</param></fireRef>
    <fireRef label="next"><param>6</param><param>0.8</param></fireRef>
    <fireRef label="next"><param>6</param><param>0.93</param></fireRef>
  </action>

  <!-- $1 is the turn from the last bullet, and $2 its share of a petal's length. -->
  <fire label="next">
    <direction type="sequence">$1</direction>
    <bulletRef label="speck"><param>$2</param></bulletRef>
  </fire>

  <bullet label="speck">
    <speed>6 * $1</speed>
    <action>
      <changeSpeed><speed>0.2 * $1</speed><term>30</term></changeSpeed>
      <wait>40</wait>
      <changeSpeed><speed>(3 + 2 * $rank) * $1</speed><term>40</term></changeSpeed>
      <changeDirection><direction type="relative">40</direction><term>40</term></changeDirection>
    </action>
  </bullet>
</bulletml>
