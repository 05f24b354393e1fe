// Input: n m
// Output: the hole checked last
import java.util.Scanner;

public class Jumps {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long n = in.nextLong(), m = in.nextLong();

    // Seats are numbered from 0.
    long size = 1, seat = 0; // @start
    while (size < n) {
      // Add holes until the seat wraps round.
      long jump = n - size;
      if (m > 1) {
        long room = size - seat - 1;
        jump = Math.min(jump, room / (m - 1) + 1); // @jump
      }
      size += jump; // @grow
      seat = (seat + jump * m) % size; // @seat
    }
    System.out.println(seat + 1); // @answer
  }
}
