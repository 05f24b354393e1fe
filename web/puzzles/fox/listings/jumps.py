# Input: n m
# Output: the hole checked last
n, m = map(int, input().split())

# Seats are numbered from 0.
size, seat = 1, 0  # @start
while size < n:
    # Add holes until the seat wraps round.
    jump = n - size
    if m > 1:
        room = size - seat - 1
        jump = min(jump, room // (m - 1) + 1)  # @jump
    size += jump  # @grow
    seat = (seat + jump * m) % size  # @seat
print(seat + 1)  # @answer
