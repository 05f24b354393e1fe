# Input: n m
# Output: the hole checked last
def f(n, m):
    """Seats are numbered from 0."""
    if n == 1:
        return 0  # @base
    seat = f(n - 1, m)  # @call
    return (seat + m) % n  # @return


n, m = map(int, input().split())
print(f(n, m) + 1)  # @answer
