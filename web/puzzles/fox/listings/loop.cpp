// Input: n m
// Output: the hole checked last
#include <iostream>

int main() {
  long long n = 0, m = 0;
  std::cin >> n >> m;

  // Seats are numbered from 0.
  long long seat = 0;                            // @start
  for (long long size = 2; size <= n; size++) {  // @grow
    seat = (seat + m) % size;                    // @seat
  }
  std::cout << seat + 1 << '\n';  // @answer
}
