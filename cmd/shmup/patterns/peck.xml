<?xml version="1.0"?>
<!-- Three aimed shots in a line, each faster than the last. -->
<bulletml type="vertical">
  <action label="top">
    <fire><speed>1.5</speed><bullet/></fire>
    <repeat>
      <times>2</times>
      <action><fire><speed type="sequence">0.25</speed><bullet/></fire></action>
    </repeat>
  </action>
</bulletml>
