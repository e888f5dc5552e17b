// The storm of internal/lab/storm on C++ Box2D 2.4.1, with pooled knives.
// Usage: storm BULLETS TICKS [SEED]. tools/compare.sh builds and runs it.
#include <box2d/box2d.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>

namespace {

constexpr int warmUp = 120;

struct Knife {
  b2Body* body = nullptr;
  bool hit = false;
};

// Marks knives that touch something, and keeps them from pushing it.
struct Listener : b2ContactListener {
  void BeginContact(b2Contact* contact) override {
    for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
      if (auto* knife = reinterpret_cast<Knife*>(fixture->GetBody()->GetUserData().pointer)) knife->hit = true;
    }
  }
  void PreSolve(b2Contact* contact, const b2Manifold*) override { contact->SetEnabled(false); }
};

uint32_t rng;

b2Vec2 scatter(double left, double across, double bottom, double up) {
  auto draw = [] { return ((rng = rng * 1664525u + 1013904223u) >> 8) / double(1 << 24); };
  double x = left + across * draw();
  return b2Vec2(x, bottom + up * draw());
}

b2Body* addBox(b2World& world, b2BodyDef def, float halfWidth, float halfHeight, int group = 0) {
  b2PolygonShape box;
  box.SetAsBox(halfWidth, halfHeight);
  b2FixtureDef fixture;
  fixture.shape = &box;
  fixture.density = 1;
  fixture.friction = 0;
  fixture.filter.groupIndex = group;
  b2Body* body = world.CreateBody(&def);
  body->CreateFixture(&fixture);
  return body;
}

b2BodyDef at(b2BodyType type, b2Vec2 position) {
  b2BodyDef def;
  def.type = type;
  def.position = position;
  return def;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 3 || std::atoi(argv[1]) < 1 || std::atoi(argv[2]) < 1) {
    std::fprintf(stderr, "usage: storm BULLETS TICKS [SEED]\n");
    return 2;
  }
  const int bullets = std::atoi(argv[1]), ticks = std::atoi(argv[2]);
  rng = argc > 3 ? std::strtoul(argv[3], nullptr, 10) : 1;

  b2World world(b2Vec2(0, -30));
  Listener listener;
  world.SetContactListener(&listener);
  addBox(world, at(b2_staticBody, b2Vec2(20, -0.5f)), 20, 0.5f);
  for (int i = 0; i < 10; i++) addBox(world, at(b2_staticBody, scatter(20, 18, 1, 20)), 0.5f, 0.5f);
  std::vector<b2Body*> movers;
  for (int i = 0; i < 20; i++) movers.push_back(addBox(world, at(b2_kinematicBody, scatter(20, 18, 3, 16)), 0.4f, 0.4f));

  std::vector<Knife> knives(bullets);
  std::vector<Knife*> parked, live;
  for (Knife& knife : knives) {
    b2BodyDef def = at(b2_dynamicBody, b2Vec2_zero);
    def.bullet = def.fixedRotation = true;
    def.enabled = false;
    def.gravityScale = 0;
    def.userData.pointer = reinterpret_cast<uintptr_t>(&knife);
    knife.body = addBox(world, def, 0.5f, 0.125f, -1);
    parked.push_back(&knife);
  }

  int hits = 0, offscreen = 0;
  std::clock_t start = 0;
  for (int t = 0; t < warmUp + ticks; t++) {
    if (t == warmUp) {
      hits = offscreen = 0;
      start = std::clock();
    }
    for (size_t i = 0; i < movers.size(); i++) movers[i]->SetLinearVelocity(b2Vec2(0, (t / 60 + i) % 2 == 0 ? -2 : 2));
    for (int n = bullets / 40 + 1; n > 0 && !parked.empty(); n--) {
      Knife* knife = parked.back();
      parked.pop_back();
      knife->hit = false;
      knife->body->SetTransform(scatter(0, 1, 0.5, 21.5), 0);
      knife->body->SetEnabled(true);
      knife->body->SetLinearVelocity(b2Vec2(25, 0));
      live.push_back(knife);
    }
    world.Step(1.0f / 60, 8, 3);
    auto reclaim = [&](Knife* knife) {
      if (!knife->hit && knife->body->GetPosition().x < 40.5f) return false;
      (knife->hit ? hits : offscreen)++;
      knife->body->SetEnabled(false);
      parked.push_back(knife);
      return true;
    };
    live.erase(std::remove_if(live.begin(), live.end(), reclaim), live.end());
  }
  const double ms = 1000.0 * (std::clock() - start) / CLOCKS_PER_SEC / ticks;
  std::printf("C++ Box2D, pooled: %d bullets, %.3f CPU ms a tick, %d hits, %d off screen\n", bullets, ms, hits, offscreen);
}
