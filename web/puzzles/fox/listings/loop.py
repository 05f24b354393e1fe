# Input: n m
# Output: the hole checked last
n, m = map(int, input().split())

# Seats are numbered from 0.
seat = 0  # @start
for size in range(2, n + 1):  # @grow
    seat = (seat + m) % size  # @seat
print(seat + 1)  # @answer
