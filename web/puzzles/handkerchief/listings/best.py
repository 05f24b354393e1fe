# Input: n runner, then n x (speed reaction)
# Output: the seats that escape with the shortest
# run, when the goal is the seat opposite
def distance(a, b, n):
    return min(abs(a - b), n - abs(a - b))


n, runner = map(int, input().split())
speed, reaction = {}, {}
for seat in range(1, n + 1):
    speed[seat], reaction[seat] = map(float, input().split())

shortest, best = n, []  # @start
for seat in range(1, n + 1):
    if seat == runner:
        continue
    goal = (seat - 1 + n // 2) % n + 1  # @goal
    run = distance(runner, goal, n)  # @run
    chase = distance(seat, goal, n)
    critical = run / speed[runner]
    critical -= chase / speed[seat]  # @critical
    if reaction[seat] <= critical + 1e-9:  # @test
        continue
    if run < shortest:
        best = []
    if run <= shortest:
        best.append(seat)
    shortest = min(shortest, run)  # @keep
print(*best)  # @answer
