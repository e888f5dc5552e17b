<?xml version="1.0"?>
<!-- Shuttles run out to both sides and let down threads, with aisles between them.
     The next row hangs over those aisles. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="row"><param>0.5</param></actionRef>
    <wait>210</wait>
    <actionRef label="row"><param>0</param></actionRef>
  </action>

  <!-- $1 is how many aisles out the first thread hangs. -->
  <action label="row">
    <actionRef label="side"><param>90</param><param>$1</param></actionRef>
    <actionRef label="side"><param>-90</param><param>1 - $1</param></actionRef>
  </action>

  <action label="side">
    <fire><direction type="absolute">$1</direction><speed>1.2 * $2</speed><bulletRef label="shuttle"/></fire>
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="absolute">$1</direction><speed type="sequence">1.2</speed><bulletRef label="shuttle"/></fire>
      </action>
    </repeat>
  </action>

  <bullet label="shuttle">
    <action>
      <wait>40</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>20</wait>
      <repeat>
        <times>33</times>
        <action>
          <fireRef label="drop"/>
          <fireRef label="drop"/>
          <fireRef label="drop"/>
          <wait>4</wait>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <fire label="drop"><direction type="absolute">178.5 + 3 * $rand</direction><speed>0.5 + 0.03 * $rand</speed><bullet/></fire>
</bulletml>
