// Input: critical low high
// Output: the chance of escape, when the
// reaction is uniform from low to high
#include <iostream>

double chance(double critical, double low, double high) {
  if (high <= critical + 1e-9) return 0;    // @never
  if (critical <= low) return 1;            // @always
  return (high - critical) / (high - low);  // @share
}

int main() {
  double critical = 0, low = 0, high = 0;
  std::cin >> critical >> low >> high;               // @start
  std::cout << chance(critical, low, high) << '\n';  // @answer
}
