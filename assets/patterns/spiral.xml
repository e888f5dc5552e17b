<?xml version="1.0"?>
<!-- Three arms that make most of a turn, the later bullets a little slower. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">180</direction><speed>4</speed><bullet/></fire>
    <repeat>
      <times>16 + $rank * 16</times>
      <action>
        <repeat>
          <times>2</times>
          <action>
            <fire><direction type="sequence">120</direction><speed type="sequence">0</speed><bullet/></fire>
          </action>
        </repeat>
        <wait>2</wait>
        <fire><direction type="sequence">120 + 11</direction><speed type="sequence">-0.04</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
