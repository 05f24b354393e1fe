// Input: n m
// Output: the hole checked last
import java.util.Scanner;

public class Loop {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long n = in.nextLong(), m = in.nextLong();

    // Seats are numbered from 0.
    long seat = 0; // @start
    for (long size = 2; size <= n; size++) { // @grow
      seat = (seat + m) % size; // @seat
    }
    System.out.println(seat + 1); // @answer
  }
}
