<?xml version="1.0"?>
<!-- Two strands that weave through each other along the aim. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <fireRef label="strand"><param>25</param></fireRef>
        <fireRef label="strand"><param>-25</param></fireRef>
        <wait>2</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is how far it swings from the aim, in degrees. -->
  <fire label="strand">
    <direction type="absolute">180 + $1</direction>
    <speed>4 + 2 * $rank</speed>
    <bullet>
      <action>
        <repeat>
          <times>99</times>
          <action>
            <changeDirection><direction type="absolute">180 - $1</direction><term>18</term></changeDirection>
            <wait>18</wait>
            <changeDirection><direction type="absolute">180 + $1</direction><term>18</term></changeDirection>
            <wait>18</wait>
          </action>
        </repeat>
      </action>
    </bullet>
  </fire>
</bulletml>
