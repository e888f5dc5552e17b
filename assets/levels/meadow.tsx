<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="meadow" tilewidth="16" tileheight="16" tilecount="1200" columns="48">
 <image source="meadow.png" width="768" height="400"/>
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
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="146">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="147">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="148">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="161">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="162">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="163">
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
 <tile id="439">
  <animation>
   <frame tileid="439" duration="200"/>
   <frame tileid="445" duration="200"/>
   <frame tileid="451" duration="200"/>
   <frame tileid="457" duration="200"/>
   <frame tileid="463" duration="200"/>
   <frame tileid="469" duration="200"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="200"/>
   <frame tileid="446" duration="200"/>
   <frame tileid="452" duration="200"/>
   <frame tileid="458" duration="200"/>
   <frame tileid="464" duration="200"/>
   <frame tileid="470" duration="200"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="200"/>
   <frame tileid="447" duration="200"/>
   <frame tileid="453" duration="200"/>
   <frame tileid="459" duration="200"/>
   <frame tileid="465" duration="200"/>
   <frame tileid="471" duration="200"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="200"/>
   <frame tileid="448" duration="200"/>
   <frame tileid="454" duration="200"/>
   <frame tileid="460" duration="200"/>
   <frame tileid="466" duration="200"/>
   <frame tileid="472" duration="200"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="200"/>
   <frame tileid="449" duration="200"/>
   <frame tileid="455" duration="200"/>
   <frame tileid="461" duration="200"/>
   <frame tileid="467" duration="200"/>
   <frame tileid="473" duration="200"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="200"/>
   <frame tileid="450" duration="200"/>
   <frame tileid="456" duration="200"/>
   <frame tileid="462" duration="200"/>
   <frame tileid="468" duration="200"/>
   <frame tileid="474" duration="200"/>
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="200"/>
   <frame tileid="493" duration="200"/>
   <frame tileid="499" duration="200"/>
   <frame tileid="505" duration="200"/>
   <frame tileid="511" duration="200"/>
   <frame tileid="517" duration="200"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="200"/>
   <frame tileid="494" duration="200"/>
   <frame tileid="500" duration="200"/>
   <frame tileid="506" duration="200"/>
   <frame tileid="512" duration="200"/>
   <frame tileid="518" duration="200"/>
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="200"/>
   <frame tileid="495" duration="200"/>
   <frame tileid="501" duration="200"/>
   <frame tileid="507" duration="200"/>
   <frame tileid="513" duration="200"/>
   <frame tileid="519" duration="200"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="200"/>
   <frame tileid="496" duration="200"/>
   <frame tileid="502" duration="200"/>
   <frame tileid="508" duration="200"/>
   <frame tileid="514" duration="200"/>
   <frame tileid="520" duration="200"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="200"/>
   <frame tileid="497" duration="200"/>
   <frame tileid="503" duration="200"/>
   <frame tileid="509" duration="200"/>
   <frame tileid="515" duration="200"/>
   <frame tileid="521" duration="200"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="200"/>
   <frame tileid="498" duration="200"/>
   <frame tileid="504" duration="200"/>
   <frame tileid="510" duration="200"/>
   <frame tileid="516" duration="200"/>
   <frame tileid="522" duration="200"/>
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="200"/>
   <frame tileid="541" duration="200"/>
   <frame tileid="547" duration="200"/>
   <frame tileid="553" duration="200"/>
   <frame tileid="559" duration="200"/>
   <frame tileid="565" duration="200"/>
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="200"/>
   <frame tileid="542" duration="200"/>
   <frame tileid="548" duration="200"/>
   <frame tileid="554" duration="200"/>
   <frame tileid="560" duration="200"/>
   <frame tileid="566" duration="200"/>
  </animation>
 </tile>
 <tile id="537">
  <animation>
   <frame tileid="537" duration="200"/>
   <frame tileid="543" duration="200"/>
   <frame tileid="549" duration="200"/>
   <frame tileid="555" duration="200"/>
   <frame tileid="561" duration="200"/>
   <frame tileid="567" duration="200"/>
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="200"/>
   <frame tileid="544" duration="200"/>
   <frame tileid="550" duration="200"/>
   <frame tileid="556" duration="200"/>
   <frame tileid="562" duration="200"/>
   <frame tileid="568" duration="200"/>
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="200"/>
   <frame tileid="545" duration="200"/>
   <frame tileid="551" duration="200"/>
   <frame tileid="557" duration="200"/>
   <frame tileid="563" duration="200"/>
   <frame tileid="569" duration="200"/>
  </animation>
 </tile>
 <tile id="540">
  <animation>
   <frame tileid="540" duration="200"/>
   <frame tileid="546" duration="200"/>
   <frame tileid="552" duration="200"/>
   <frame tileid="558" duration="200"/>
   <frame tileid="564" duration="200"/>
   <frame tileid="570" duration="200"/>
  </animation>
 </tile>
 <tile id="583">
  <animation>
   <frame tileid="583" duration="200"/>
   <frame tileid="589" duration="200"/>
   <frame tileid="595" duration="200"/>
   <frame tileid="601" duration="200"/>
   <frame tileid="607" duration="200"/>
   <frame tileid="613" duration="200"/>
  </animation>
 </tile>
 <tile id="584">
  <animation>
   <frame tileid="584" duration="200"/>
   <frame tileid="590" duration="200"/>
   <frame tileid="596" duration="200"/>
   <frame tileid="602" duration="200"/>
   <frame tileid="608" duration="200"/>
   <frame tileid="614" duration="200"/>
  </animation>
 </tile>
 <tile id="585">
  <animation>
   <frame tileid="585" duration="200"/>
   <frame tileid="591" duration="200"/>
   <frame tileid="597" duration="200"/>
   <frame tileid="603" duration="200"/>
   <frame tileid="609" duration="200"/>
   <frame tileid="615" duration="200"/>
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="586" duration="200"/>
   <frame tileid="592" duration="200"/>
   <frame tileid="598" duration="200"/>
   <frame tileid="604" duration="200"/>
   <frame tileid="610" duration="200"/>
   <frame tileid="616" duration="200"/>
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="587" duration="200"/>
   <frame tileid="593" duration="200"/>
   <frame tileid="599" duration="200"/>
   <frame tileid="605" duration="200"/>
   <frame tileid="611" duration="200"/>
   <frame tileid="617" duration="200"/>
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="200"/>
   <frame tileid="594" duration="200"/>
   <frame tileid="600" duration="200"/>
   <frame tileid="606" duration="200"/>
   <frame tileid="612" duration="200"/>
   <frame tileid="618" duration="200"/>
  </animation>
 </tile>
 <tile id="631">
  <animation>
   <frame tileid="631" duration="200"/>
   <frame tileid="637" duration="200"/>
   <frame tileid="643" duration="200"/>
   <frame tileid="649" duration="200"/>
   <frame tileid="655" duration="200"/>
   <frame tileid="661" duration="200"/>
  </animation>
 </tile>
 <tile id="632">
  <animation>
   <frame tileid="632" duration="200"/>
   <frame tileid="638" duration="200"/>
   <frame tileid="644" duration="200"/>
   <frame tileid="650" duration="200"/>
   <frame tileid="656" duration="200"/>
   <frame tileid="662" duration="200"/>
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="200"/>
   <frame tileid="639" duration="200"/>
   <frame tileid="645" duration="200"/>
   <frame tileid="651" duration="200"/>
   <frame tileid="657" duration="200"/>
   <frame tileid="663" duration="200"/>
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="634" duration="200"/>
   <frame tileid="640" duration="200"/>
   <frame tileid="646" duration="200"/>
   <frame tileid="652" duration="200"/>
   <frame tileid="658" duration="200"/>
   <frame tileid="664" duration="200"/>
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="200"/>
   <frame tileid="641" duration="200"/>
   <frame tileid="647" duration="200"/>
   <frame tileid="653" duration="200"/>
   <frame tileid="659" duration="200"/>
   <frame tileid="665" duration="200"/>
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="200"/>
   <frame tileid="642" duration="200"/>
   <frame tileid="648" duration="200"/>
   <frame tileid="654" duration="200"/>
   <frame tileid="660" duration="200"/>
   <frame tileid="666" duration="200"/>
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="200"/>
   <frame tileid="686" duration="200"/>
   <frame tileid="692" duration="200"/>
   <frame tileid="698" duration="200"/>
   <frame tileid="704" duration="200"/>
   <frame tileid="710" duration="200"/>
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="200"/>
   <frame tileid="687" duration="200"/>
   <frame tileid="693" duration="200"/>
   <frame tileid="699" duration="200"/>
   <frame tileid="705" duration="200"/>
   <frame tileid="711" duration="200"/>
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="200"/>
   <frame tileid="688" duration="200"/>
   <frame tileid="694" duration="200"/>
   <frame tileid="700" duration="200"/>
   <frame tileid="706" duration="200"/>
   <frame tileid="712" duration="200"/>
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="200"/>
   <frame tileid="689" duration="200"/>
   <frame tileid="695" duration="200"/>
   <frame tileid="701" duration="200"/>
   <frame tileid="707" duration="200"/>
   <frame tileid="713" duration="200"/>
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="200"/>
   <frame tileid="690" duration="200"/>
   <frame tileid="696" duration="200"/>
   <frame tileid="702" duration="200"/>
   <frame tileid="708" duration="200"/>
   <frame tileid="714" duration="200"/>
  </animation>
 </tile>
 <tile id="826">
  <animation>
   <frame tileid="826" duration="120"/>
   <frame tileid="829" duration="120"/>
   <frame tileid="832" duration="120"/>
   <frame tileid="835" duration="120"/>
  </animation>
 </tile>
 <tile id="827">
  <animation>
   <frame tileid="827" duration="120"/>
   <frame tileid="830" duration="120"/>
   <frame tileid="833" duration="120"/>
   <frame tileid="836" duration="120"/>
  </animation>
 </tile>
 <tile id="828">
  <animation>
   <frame tileid="828" duration="120"/>
   <frame tileid="831" duration="120"/>
   <frame tileid="834" duration="120"/>
   <frame tileid="837" duration="120"/>
  </animation>
 </tile>
 <tile id="853">
  <animation>
   <frame tileid="853" duration="180"/>
   <frame tileid="854" duration="180"/>
   <frame tileid="855" duration="180"/>
   <frame tileid="856" duration="180"/>
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="120"/>
   <frame tileid="877" duration="120"/>
   <frame tileid="880" duration="120"/>
   <frame tileid="883" duration="120"/>
  </animation>
 </tile>
 <tile id="875">
  <animation>
   <frame tileid="875" duration="120"/>
   <frame tileid="878" duration="120"/>
   <frame tileid="881" duration="120"/>
   <frame tileid="884" duration="120"/>
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="120"/>
   <frame tileid="879" duration="120"/>
   <frame tileid="882" duration="120"/>
   <frame tileid="885" duration="120"/>
  </animation>
 </tile>
 <tile id="899">
  <animation>
   <frame tileid="899" duration="260"/>
   <frame tileid="900" duration="260"/>
   <frame tileid="901" duration="260"/>
   <frame tileid="902" duration="260"/>
  </animation>
 </tile>
 <tile id="922">
  <animation>
   <frame tileid="922" duration="120"/>
   <frame tileid="925" duration="120"/>
   <frame tileid="928" duration="120"/>
   <frame tileid="931" duration="120"/>
  </animation>
 </tile>
 <tile id="923">
  <animation>
   <frame tileid="923" duration="120"/>
   <frame tileid="926" duration="120"/>
   <frame tileid="929" duration="120"/>
   <frame tileid="932" duration="120"/>
  </animation>
 </tile>
 <tile id="924">
  <animation>
   <frame tileid="924" duration="120"/>
   <frame tileid="927" duration="120"/>
   <frame tileid="930" duration="120"/>
   <frame tileid="933" duration="120"/>
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="90"/>
   <frame tileid="941" duration="90"/>
   <frame tileid="943" duration="90"/>
   <frame tileid="945" duration="90"/>
  </animation>
 </tile>
 <tile id="940">
  <animation>
   <frame tileid="940" duration="90"/>
   <frame tileid="942" duration="90"/>
   <frame tileid="944" duration="90"/>
   <frame tileid="946" duration="90"/>
  </animation>
 </tile>
 <tile id="947">
  <animation>
   <frame tileid="947" duration="240"/>
   <frame tileid="948" duration="240"/>
   <frame tileid="949" duration="240"/>
   <frame tileid="950" duration="240"/>
  </animation>
 </tile>
 <tile id="951">
  <animation>
   <frame tileid="951" duration="260"/>
   <frame tileid="952" duration="260"/>
   <frame tileid="953" duration="260"/>
   <frame tileid="954" duration="260"/>
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="970" duration="280"/>
   <frame tileid="971" duration="280"/>
   <frame tileid="972" duration="280"/>
   <frame tileid="973" duration="280"/>
  </animation>
 </tile>
 <tile id="974">
  <animation>
   <frame tileid="974" duration="300"/>
   <frame tileid="975" duration="300"/>
   <frame tileid="976" duration="300"/>
   <frame tileid="977" duration="300"/>
  </animation>
 </tile>
 <tile id="978">
  <animation>
   <frame tileid="978" duration="320"/>
   <frame tileid="979" duration="320"/>
   <frame tileid="980" duration="320"/>
   <frame tileid="981" duration="320"/>
  </animation>
 </tile>
 <tile id="1104">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1105">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1106">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1107">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1108">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1109">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1110">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1111">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1112">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1114">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1115">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1116">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1118">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1119">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="material" value="wood"/>
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1122">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1123">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1124">
  <properties>
   <property name="material" value="wood"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1125">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1126">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1127">
  <properties>
   <property name="material" value="wood"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1153">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1154">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1155">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1156">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1161">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1163">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1165">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1167">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1168">
  <properties>
   <property name="material" value="metal"/>
  </properties>
 </tile>
 <tile id="1169">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1170">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1171">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1172">
  <properties>
   <property name="material" value="metal"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1173">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1174">
  <properties>
   <property name="material" value="metal"/>
   <property name="oneway" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1175">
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
