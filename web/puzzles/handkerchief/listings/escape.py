# Input: run v1 chase v2 reaction
# Output: escapes or caught
numbers = map(float, input().split())
run, v1, chase, v2, reaction = numbers  # @start

runTime = run / v1  # @run
chaseTime = chase / v2  # @chase
critical = runTime - chaseTime  # @critical
# A tie is a catch.
escapes = reaction > critical + 1e-9  # @test
print("escapes" if escapes else "caught")  # @answer
