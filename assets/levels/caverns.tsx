<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns" tilewidth="16" tileheight="16" tilecount="816" columns="48">
 <image source="caverns.png" width="768" height="272"/>
 <tile id="144">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="145">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="192">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="120"/>
   <frame tileid="493" duration="120"/>
   <frame tileid="496" duration="120"/>
   <frame tileid="499" duration="120"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="120"/>
   <frame tileid="494" duration="120"/>
   <frame tileid="497" duration="120"/>
   <frame tileid="500" duration="120"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="120"/>
   <frame tileid="495" duration="120"/>
   <frame tileid="498" duration="120"/>
   <frame tileid="501" duration="120"/>
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="200"/>
   <frame tileid="511" duration="200"/>
   <frame tileid="514" duration="200"/>
  </animation>
 </tile>
 <tile id="509">
  <animation>
   <frame tileid="509" duration="200"/>
   <frame tileid="512" duration="200"/>
   <frame tileid="515" duration="200"/>
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="200"/>
   <frame tileid="513" duration="200"/>
   <frame tileid="516" duration="200"/>
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="120"/>
   <frame tileid="541" duration="120"/>
   <frame tileid="544" duration="120"/>
   <frame tileid="547" duration="120"/>
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="120"/>
   <frame tileid="542" duration="120"/>
   <frame tileid="545" duration="120"/>
   <frame tileid="548" duration="120"/>
  </animation>
 </tile>
 <tile id="540">
  <animation>
   <frame tileid="540" duration="120"/>
   <frame tileid="543" duration="120"/>
   <frame tileid="546" duration="120"/>
   <frame tileid="549" duration="120"/>
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="200"/>
   <frame tileid="559" duration="200"/>
   <frame tileid="562" duration="200"/>
  </animation>
 </tile>
 <tile id="557">
  <animation>
   <frame tileid="557" duration="200"/>
   <frame tileid="560" duration="200"/>
   <frame tileid="563" duration="200"/>
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="558" duration="200"/>
   <frame tileid="561" duration="200"/>
   <frame tileid="564" duration="200"/>
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="180"/>
   <frame tileid="573" duration="180"/>
   <frame tileid="574" duration="180"/>
   <frame tileid="575" duration="180"/>
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="586" duration="120"/>
   <frame tileid="589" duration="120"/>
   <frame tileid="592" duration="120"/>
   <frame tileid="595" duration="120"/>
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="587" duration="120"/>
   <frame tileid="590" duration="120"/>
   <frame tileid="593" duration="120"/>
   <frame tileid="596" duration="120"/>
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="120"/>
   <frame tileid="591" duration="120"/>
   <frame tileid="594" duration="120"/>
   <frame tileid="597" duration="120"/>
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="604" duration="200"/>
   <frame tileid="607" duration="200"/>
   <frame tileid="610" duration="200"/>
  </animation>
 </tile>
 <tile id="605">
  <animation>
   <frame tileid="605" duration="200"/>
   <frame tileid="608" duration="200"/>
   <frame tileid="611" duration="200"/>
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="200"/>
   <frame tileid="609" duration="200"/>
   <frame tileid="612" duration="200"/>
  </animation>
 </tile>
 <tile id="616">
  <animation>
   <frame tileid="616" duration="260"/>
   <frame tileid="617" duration="260"/>
   <frame tileid="618" duration="260"/>
   <frame tileid="619" duration="260"/>
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="634" duration="220"/>
   <frame tileid="636" duration="220"/>
   <frame tileid="638" duration="220"/>
   <frame tileid="640" duration="220"/>
   <frame tileid="642" duration="220"/>
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="220"/>
   <frame tileid="637" duration="220"/>
   <frame tileid="639" duration="220"/>
   <frame tileid="641" duration="220"/>
   <frame tileid="643" duration="220"/>
  </animation>
 </tile>
 <tile id="645">
  <animation>
   <frame tileid="645" duration="90"/>
   <frame tileid="647" duration="90"/>
   <frame tileid="649" duration="90"/>
   <frame tileid="651" duration="90"/>
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="90"/>
   <frame tileid="648" duration="90"/>
   <frame tileid="650" duration="90"/>
   <frame tileid="652" duration="90"/>
  </animation>
 </tile>
 <tile id="653">
  <animation>
   <frame tileid="653" duration="300"/>
   <frame tileid="654" duration="300"/>
   <frame tileid="655" duration="300"/>
   <frame tileid="656" duration="300"/>
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="738">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="739">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="740">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="741">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="782">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="783">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="784">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="785">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="786">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="787">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="788">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="789">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="790">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="791">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#64bd4f" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
