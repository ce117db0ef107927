# `Words` in languages/pack.py says what each list is for.
grammar: >-
  a about after again all also am an another any are as at be because been before being between
  both but by can cant could did didnt do does doesnt dont during each every for from had has have
  he her here him his how i id if im in into is isnt it its ive just me might more most must my no
  not off on once one only other our out over she should so some than that thats the their them
  then there these they this those through to too until up us very was wasnt we were what when
  where whether which while who why will with without wont would you your
empty: >-
  actually alright always and answer anything basically depends everything excellent fine good
  great guess hello hi honestly like lot many maybe much never nothing now of ok okay or overall
  perfect please pretty question quite really right say something stuff suppose sure thank thanks
  thing things think well went yeah yep yes
generic: >-
  ability action activity agree appropriate area aspect attitude believe best better boss case
  challenge change client commitment communication company complicated contribute customer day
  deal dealt department different difficult effective effort empathy end essential everyone
  experience figure forward get goal got handle happen happy hard help impact important innovation
  involve issue job keep key leadership learn little look make manage matter motivation move
  necessary need occasion once opportunity others part people person place positive possible
  proactive problem process professional project properly reach resolve responsible result show
  situation solution solve sort strategy success support synergy talk task team teamwork time
  together try various way wherever work
endings: >-
  ing est ed er es e s
# English strands prepositions ("the team I worked with"), so most of those are left out.
dangling: >-
  and or but nor because although unless whereas whether if when while which whose than the a an
  my our your their its every very into onto during between among towards i'm i've i'd we're we've
  they're it's
links: >-
  and but
commonest: >-
  what how which why when the of to in and you your did do was is that for with would about it
boilerplate: >-
  readme install license usage run src main test code file folder module app application system
  data user function simple easy practice structure
