// Plays a scene of internal/lab/scenes on C++ Box2D 2.4.1. physics/cpp_test.go builds this, writes a
// scene's world to its standard input, and reads back the state of each body after each step.
#include <box2d/box2d.h>

#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

namespace {

b2World world(b2Vec2_zero);
std::vector<b2Body*> bodies;

template <typename T = float>
T next() {
  T value{};
  std::cin >> value;
  return value;
}

b2Vec2 nextVec() {
  const float x = next();
  return b2Vec2(x, next());
}

std::vector<b2Vec2> nextPoints() {
  std::vector<b2Vec2> points(next<size_t>());
  for (b2Vec2& point : points) point = nextVec();
  return points;
}

void readBody() {
  b2BodyDef def;
  def.type = b2BodyType(next<int>());
  def.position = nextVec();
  def.angle = next();
  def.linearVelocity = nextVec();
  def.angularVelocity = next();
  def.linearDamping = def.angularDamping = next();
  def.gravityScale = next();
  bodies.push_back(world.CreateBody(&def));
}

// attach reads what a shape is made of, and gives it to the last body.
void attach(const b2Shape& shape) {
  b2FixtureDef def;
  def.shape = &shape;
  def.density = next();
  def.friction = next();
  def.restitution = next();
  def.filter.categoryBits = next<uint16>();
  def.filter.maskBits = next<uint16>();
  bodies.back()->CreateFixture(&def);
}

void readCircle() {
  b2CircleShape circle;
  circle.m_radius = next();
  attach(circle);
}

void readPolygon() {
  const std::vector<b2Vec2> points = nextPoints();
  b2PolygonShape polygon;
  polygon.Set(points.data(), points.size());
  attach(polygon);
}

void readLoop() {
  const std::vector<b2Vec2> points = nextPoints();
  b2ChainShape chain;
  chain.CreateLoop(points.data(), points.size());
  attach(chain);
}

void readPin() {
  b2Body* a = bodies.at(next<size_t>());
  b2Body* b = bodies.at(next<size_t>());
  b2RevoluteJointDef def;
  def.Initialize(a, b, nextVec());
  def.enableLimit = next<bool>();  // A locked pin has both limits at zero.
  def.enableMotor = next<bool>();
  def.motorSpeed = next();
  def.maxMotorTorque = next();
  world.CreateJoint(&def);
}

// This version has no rope joint. A distance joint with no least length and no spring took its place.
void readRope() {
  b2DistanceJointDef def;
  def.bodyA = bodies.at(next<size_t>());
  def.bodyB = bodies.at(next<size_t>());
  def.length = def.maxLength = next();
  def.minLength = 0;
  def.collideConnected = true;
  world.CreateJoint(&def);
}

void play() {
  const int ticks = next<int>();
  const int velocityIterations = next<int>();
  const int positionIterations = next<int>();
  for (int tick = 0; tick < ticks; tick++) {
    world.Step(1.0f / 60, velocityIterations, positionIterations);
    for (const b2Body* body : bodies) {
      const b2Vec2 at = body->GetPosition(), v = body->GetLinearVelocity();
      std::printf("%.9g %.9g %.9g %.9g %.9g %.9g\n", at.x, at.y, body->GetAngle(), v.x, v.y, body->GetAngularVelocity());
    }
  }
}

}  // namespace

int main() {
  for (std::string word; std::cin >> word;) {
    if (word == "gravity") world.SetGravity(nextVec());
    else if (word == "body") readBody();
    else if (word == "circle") readCircle();
    else if (word == "polygon") readPolygon();
    else if (word == "loop") readLoop();
    else if (word == "pin") readPin();
    else if (word == "rope") readRope();
    else if (word == "play") play();
    else {
      std::fprintf(stderr, "unknown word: %s\n", word.c_str());
      return 1;
    }
  }
}
