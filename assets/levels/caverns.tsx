<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="caverns" tilewidth="16" tileheight="16" tilecount="672" columns="48">
 <image source="caverns.png" width="768" height="224"/>
 <tile id="96">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="112">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="120"/>
   <frame tileid="445" duration="120"/>
   <frame tileid="448" duration="120"/>
   <frame tileid="451" duration="120"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="120"/>
   <frame tileid="446" duration="120"/>
   <frame tileid="449" duration="120"/>
   <frame tileid="452" duration="120"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="120"/>
   <frame tileid="447" duration="120"/>
   <frame tileid="450" duration="120"/>
   <frame tileid="453" duration="120"/>
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="200"/>
   <frame tileid="463" duration="200"/>
   <frame tileid="466" duration="200"/>
  </animation>
 </tile>
 <tile id="461">
  <animation>
   <frame tileid="461" duration="200"/>
   <frame tileid="464" duration="200"/>
   <frame tileid="467" duration="200"/>
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="200"/>
   <frame tileid="465" duration="200"/>
   <frame tileid="468" duration="200"/>
  </animation>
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
 <tile id="524">
  <animation>
   <frame tileid="524" duration="180"/>
   <frame tileid="525" duration="180"/>
   <frame tileid="526" duration="180"/>
   <frame tileid="527" duration="180"/>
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
 <tile id="568">
  <animation>
   <frame tileid="568" duration="260"/>
   <frame tileid="569" duration="260"/>
   <frame tileid="570" duration="260"/>
   <frame tileid="571" duration="260"/>
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="586" duration="220"/>
   <frame tileid="588" duration="220"/>
   <frame tileid="590" duration="220"/>
   <frame tileid="592" duration="220"/>
   <frame tileid="594" duration="220"/>
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="587" duration="220"/>
   <frame tileid="589" duration="220"/>
   <frame tileid="591" duration="220"/>
   <frame tileid="593" duration="220"/>
   <frame tileid="595" duration="220"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="90"/>
   <frame tileid="599" duration="90"/>
   <frame tileid="601" duration="90"/>
   <frame tileid="603" duration="90"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="90"/>
   <frame tileid="600" duration="90"/>
   <frame tileid="602" duration="90"/>
   <frame tileid="604" duration="90"/>
  </animation>
 </tile>
 <tile id="605">
  <animation>
   <frame tileid="605" duration="300"/>
   <frame tileid="606" duration="300"/>
   <frame tileid="607" duration="300"/>
   <frame tileid="608" duration="300"/>
  </animation>
 </tile>
</tileset>
