// Times libbulletml on the scripts of a pattern, with nothing moved or drawn.
// Usage: scripts FILE WARM_UP TICKS. Prints how many scripts ran in the last tick, and
// the mean milliseconds of processor time in a tick.
// BenchmarkInterpreter in bullet/pattern runs it.
#include <bulletml/bulletmlparser.h>  // before the next, which needs it
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <vector>

struct Actor;
static std::vector<std::unique_ptr<Actor>> actors;
static int tick;

struct Actor : BulletMLRunner {
  double direction, speed;
  template <class Source>
  Actor(Source *source, double direction, double speed) : BulletMLRunner(source), direction(direction), speed(speed) {}

  int getTurn() override { return tick; }
  double getRank() override { return 0.5; }
  double getDefaultSpeed() override { return 1; }
  double getAimDirection() override { return 180; }
  double getBulletDirection() override { return direction; }
  double getBulletSpeed() override { return speed; }
  void doChangeDirection(double to) override { direction = to; }
  void doChangeSpeed(double to) override { speed = to; }
  void doVanish() override {}
  void createSimpleBullet(double, double) override {}
  void createBullet(BulletMLState *state, double d, double v) override { actors.emplace_back(new Actor(state, d, v)); }
};

int main(int, char **argv) {
  BulletMLParserTinyXML parser(argv[1]);
  parser.build();
  actors.emplace_back(new Actor(static_cast<BulletMLParser *>(&parser), 180, 0));

  const int warmUp = atoi(argv[2]), ticks = atoi(argv[3]);
  clock_t spent = 0;
  size_t ran = 0;
  for (tick = 0; tick < warmUp + ticks; tick++) {
    clock_t began = clock();
    ran = actors.size();
    for (size_t i = 0; i < ran; i++) actors[i]->run();
    // Sweeping out those that have ended is left out of the time, which favours libbulletml.
    if (tick >= warmUp) spent += clock() - began;
    actors.erase(std::remove_if(actors.begin(), actors.end(), [](auto &a) { return a->isEnd(); }), actors.end());
  }
  printf("%zu %f\n", ran, 1000.0 * spent / CLOCKS_PER_SEC / ticks);
}
