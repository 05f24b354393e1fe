// Input: run v1 chase v2 reaction
// Output: escapes or caught
#include <iostream>

int main() {
  double run = 0, v1 = 0;
  double chase = 0, v2 = 0, reaction = 0;
  std::cin >> run >> v1;  // @start
  std::cin >> chase >> v2 >> reaction;

  double runTime = run / v1;              // @run
  double chaseTime = chase / v2;          // @chase
  double critical = runTime - chaseTime;  // @critical
  // A tie is a catch.
  bool escapes = reaction > critical + 1e-9;          // @test
  std::cout << (escapes ? "escapes\n" : "caught\n");  // @answer
}
