// Input: n m
// Output: the hole checked last
#include <algorithm>
#include <iostream>

int main() {
  long long n = 0, m = 0;
  std::cin >> n >> m;

  // Seats are numbered from 0.
  long long size = 1, seat = 0;  // @start
  while (size < n) {
    // Add holes until the seat wraps round.
    long long jump = n - size;
    if (m > 1) {
      long long room = size - seat - 1;
      jump = std::min(jump, room / (m - 1) + 1);  // @jump
    }
    size += jump;                     // @grow
    seat = (seat + jump * m) % size;  // @seat
  }
  std::cout << seat + 1 << '\n';  // @answer
}
