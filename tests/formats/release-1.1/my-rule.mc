[M2] (game-of-life 1.0)
#@@RULE My Rule
#@@TABLE
#@n_states:3
#@neighborhood:vonNeumann
#@symmetries:rotate4
#@0,1,0,0,0,2
#R My Rule
1 0 0 1 1
1 0 0 1 0
2 0 0 1 2
3 0 0 3 0
4 0 0 4 0
5 0 0 5 0
6 0 0 6 0
7 0 7 0 0
