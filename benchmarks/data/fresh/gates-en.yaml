# Model-written and model-labelled, without sight of the examiner.

- source: "notes-en.md"
  concept: "The Black Death and labour"
  locale: "en"
  gate: "quick_check"
  seed: 1
  students:
    right:
      explain: "In the mid thirteen hundreds plague wiped out maybe half of Europe. The fields were all still there but hardly anyone was left to work them, so the survivors could ask for more pay, and lords slowly lost their grip on them."
      deeper: "So many die that a lord can't get his harvest in. He tempts people over from the next manor with more money, and then their lord has to match it or drop the old duties. That bidding pushes pay up and wears serfdom away."
      redirect: "Because it flipped who had the upper hand. Before, there were too many people chasing land. Afterwards lords were chasing people, so ordinary farmhands earned more, paid less for their plots, and in the west eventually stopped being tied to the manor."
      edge_case: "The key thing is the lack of hands. If the population had bounced straight back, a lord could just replace anyone who complained, so pay would have stayed low, land would have stayed dear, and serfs would have had nowhere better to go."
      refocus: "I take it as the story of how a plague made working people valuable. With a third or more dead, bosses had to outbid each other for whoever was left, and even a law freezing pay couldn't really stop that."
      tradeoff: "One knock-on effect is sheep. Ploughing got too pricey with pay so high, so owners put fields down to grass, since one shepherd does it. And the gains weren't instant: the government tried to freeze pay, and serfdom took generations to fade."
      counter_example: "It wouldn't work somewhere people couldn't walk away. In much of eastern Europe the lords later stuck together and tied peasants down harder. Being in short supply only gets you a raise if you can actually go to a rival boss."
      second_chance: "Picture an English ploughman in 1350. Half his village is dead, and the estate down the road offers him double. His own lord either pays up or watches the crop rot, because there's nobody to replace him. So his pay climbs."
    brief:
      explain: "Plague killed so many that the surviving workers could demand better pay and more freedom."
      deeper: "Fewer hands, same fields, so lords outbid each other, pay climbed and serfs walked off."
      redirect: "It shifted bargaining power from lords to peasants, which helped end serfdom in the west."
      edge_case: "Without the shortage of workers, lords needn't compete, so pay would have stayed low."
      refocus: "Mass death made workers rare, so their pay went up and land got cheap."
      tradeoff: "Dear labour pushed owners into sheep farming, and provoked pay caps that mostly failed."
      counter_example: "Where lords could stop peasants leaving, as in eastern Europe, being scarce won them nothing."
      second_chance: "A lord with half his ploughmen dead pays extra, because otherwise they'll go next door."
    reversed:
      explain: "The Black Death left Europe with a surplus of workers and a shortage of land, so wages collapsed, rents soared, and serfdom became much stronger across western Europe."
      deeper: "The plague makes land scarce, so peasants compete for employers. That competition drives wages down, and the Statute of Labourers then has to step in to raise them above pre-plague levels."
      redirect: "It matters because it's when serfdom began in England. Landlords gained all the bargaining power after the plague, so rents rose and free peasants were bound to the manor."
      edge_case: "Without the fall in population, wages would have risen sharply, because the more workers there are, the more each employer has to pay. It was scarcity that kept labour cheap."
      refocus: "I understand it as the plague that made labour cheap. About five percent of people died, wages fell, and landlords switched from sheep to grain to use all the spare hands."
      tradeoff: "A less obvious consequence is that landlords gave up sheep, since sheep need far more workers than grain. And the Statute of Labourers, England's minimum wage, was obeyed by everyone."
      counter_example: "It wouldn't apply in western Europe, where serfdom tightened after the plague. Only in the east did peasants go free, because being able to leave always lowers your wages."
      second_chance: "Take an English village in 1351. With so many dead, the survivors can't find work, so they accept lower wages and the landlord doubles the rent on the empty land."
    bluffing:
      explain: "The Black Death and labour is really a watershed topic. It brings together wages, land and serfdom in a way that historians have long recognised as deeply significant for medieval Europe."
      deeper: "It's a chain of cause and effect, really. The demographic dimension feeds into the economic dimension, which feeds into the social one, and each stage shapes the next in its own way."
      redirect: "Oh, it matters enormously. You simply can't understand the period without it. Peasants, landlords, the Statute of Labourers, all of those threads run straight through this topic."
      edge_case: "Take away the main factor and you'd have a very different picture. The whole dynamic around wages and rents would have played out along other lines, with all that implies."
      refocus: "I understand it on several levels. There's the plague as an event, labour as a structure, and then the interplay between them, which is where the real insight lies."
      tradeoff: "Like any historical model it has limits, and the consequences were far-reaching. Some were short term, some long term, and the literature on serfdom is very nuanced on that."
      counter_example: "There are certainly regions where it wouldn't apply, depending on local conditions. Context is everything with medieval labour, so I'd always go case by case."
      second_chance: "We saw a very good example in class, with the landlords and the workers, and it showed exactly the pattern you would expect, for all the reasons I've been outlining."
    reciting:
      explain: "The Black Death reached Europe in 1347 and killed between a third and a half of its people within about five years. Because workers became scarce while the amount of land stayed the same, wages rose and rents fell."
      deeper: "The Black Death reached Europe in 1347 and killed between a third and a half of its people within about five years. In England the Statute of Labourers of 1351 tried to hold wages at pre-plague levels, but employers competing for workers often ignored it."
      redirect: "In England the Statute of Labourers of 1351 tried to hold wages at pre-plague levels, but employers competing for workers often ignored it. Many landlords switched from grain to sheep, which needed fewer hands."
      edge_case: "The Black Death reached Europe in 1347 and killed between a third and a half of its people within about five years. Many landlords switched from grain to sheep, which needed fewer hands."
      refocus: "The Black Death reached Europe in 1347 and killed between a third and a half of its people within about five years. Because workers became scarce while the amount of land stayed the same, wages rose and rents fell. Peasants could leave for better terms elsewhere, so serfdom gradually declined in western Europe."
      tradeoff: "The Black Death reached Europe in 1347 and killed between a third and a half of its people within about five years. Because workers became scarce while the amount of land stayed the same, wages rose and rents fell."
      counter_example: "Because workers became scarce while the amount of land stayed the same, wages rose and rents fell. In England the Statute of Labourers of 1351 tried to hold wages at pre-plague levels, but employers competing for workers often ignored it."
      second_chance: "The Black Death reached Europe in 1347 and killed between a third and a half of its people within about five years. In England the Statute of Labourers of 1351 tried to hold wages at pre-plague levels, but employers competing for workers often ignored it."

- source: "notes-en.md"
  concept: "Price ceilings"
  locale: "en"
  gate: "quick_check"
  seed: 2
  students:
    right:
      explain: "The government says you can't charge more than so much. If that's under what the market would settle at, more people want the thing and fewer bother selling it, so there isn't enough to go round and you get lines and under-the-table deals."
      deeper: "Both sides react to the cheap price. Shoppers who'd have passed now want some, while producers with higher costs can't make money and pull out. Normally the price would climb to close that gap, but it's not allowed to, so the gap stays."
      redirect: "Say flats go for a thousand and the city caps them at six hundred. Loads more people apply, some owners sell up or stop letting, and waiting lists form. Repairs get skipped, and years later it's worse because nobody built any."
      edge_case: "The awkward one is a cap that seems to do no harm at first, like with rents. That's because the buildings already exist and can't vanish overnight. Give it ten years of nobody building or fixing things and the lack of homes shows up."
      refocus: "It's a top limit on what you may charge. Hold it under the going rate and people want more than anyone's willing to sell, so who gets it comes down to waiting, connections or cheating instead of money."
      tradeoff: "They could say it keeps essentials affordable for poor people. I'd say yes, for the lucky ones who get some. But less is on offer overall, so others get nothing, and the winners are often just the best connected."
      counter_example: "Minimum wage looks similar, since it's the law setting a price, but it's a floor. It stops the price going down rather than up, so if it bites you get too much on offer instead of too little."
      second_chance: "Without the cap the price would just drift up until the number wanting to buy matched the number for sale, and there'd be no line. The cap blocks that, so it's cheap on paper but some people go without."
    brief:
      explain: "It's a legal price cap; set under the going rate, it leaves too little to go round."
      deeper: "Cheapness draws in more buyers and puts off sellers, and the price can't rise to fix it."
      redirect: "Cap rents low, more people apply, owners pull flats, and waiting lists grow."
      edge_case: "Caps that change nothing, but that's because they sit above what the market charges anyway."
      refocus: "Force a price under its natural level and people want more than gets sold."
      tradeoff: "They'd say it helps the poor; it helps some, but others then find nothing for sale."
      counter_example: "A minimum wage: it's a floor, stopping prices falling, so it causes surplus instead."
      second_chance: "Without it the price rises until buyers and sellers match, so the queues vanish."
    reversed:
      explain: "A price ceiling is a legal minimum price. It binds when it's set above equilibrium, and it creates a surplus, because sellers can't shift everything they make."
      deeper: "It comes from supply and demand. At a lower price sellers supply more and buyers demand less, so the ceiling leaves unsold goods piling up on the shelves."
      redirect: "Take rent control. The city caps rents, landlords rush to build more flats, tenants lose interest, and you end up with empty apartments of steadily improving quality."
      edge_case: "The hardest part is a ceiling below equilibrium, because that one isn't binding and does nothing. It's only a ceiling above the market price that has any effect."
      refocus: "The main idea is that holding the price down increases supply and cuts demand, so a binding ceiling eliminates shortages and gets rid of queues and black markets."
      tradeoff: "Someone might object that it causes shortages. I'd reply that those disappear over time, because supply is less elastic in the long run, and quality goes up under a ceiling."
      counter_example: "Rent control looks like a ceiling but is actually a floor, since it sets a maximum. A true price ceiling is the minimum wage, which stops prices falling."
      second_chance: "Without the ceiling, prices would drop and there would be long queues, because equilibrium is where shortages happen. The ceiling lifts the price so the market clears."
    bluffing:
      explain: "I'd tell them price ceilings are a classic policy lever. It's all about supply, demand and equilibrium, and once you see how those interact, the whole thing falls into place."
      deeper: "The reasons are fundamentally economic. Incentives matter, markets respond, and elasticity plays its part, so you get the kind of outcomes that the theory has always pointed to."
      redirect: "In a simple case you start with a market, the ceiling comes in, the various participants adjust accordingly, and at the end you arrive at the resulting situation."
      edge_case: "Honestly, the hardest thing is real-world complexity. Models are neat and markets are messy, so there's always some tension between the equilibrium story and the facts on the ground."
      refocus: "The main idea is right there in the name. It's about prices, it's about ceilings, and it's about what that relationship means for buyers, sellers and society at large."
      tradeoff: "People from different schools could object to all sorts of things. I'd reply that the evidence on rent control speaks for itself and that my account is entirely mainstream."
      counter_example: "Plenty of interventions resemble a price ceiling on the surface. The difference is in the underlying mechanism, and a trained economist can tell them apart quite quickly."
      second_chance: "Without it, things would certainly change. The market would behave in its own way, with implications for supply and demand alike, which just shows how central the concept is."
    reciting:
      explain: "A price ceiling is a legal maximum on the price of a good or service. It is binding only when it is set below the market equilibrium price. At the lower price buyers demand more and sellers supply less, which creates a shortage."
      deeper: "A price ceiling is a legal maximum on the price of a good or service. It is binding only when it is set below the market equilibrium price."
      redirect: "A price ceiling is a legal maximum on the price of a good or service. Shortages grow over time because supply is more elastic in the long run, as rent control shows."
      edge_case: "A price ceiling is a legal maximum on the price of a good or service. The good is then rationed by other means, such as queues, favouritism or black markets, and its quality tends to decline."
      refocus: "A price ceiling is a legal maximum on the price of a good or service. It is binding only when it is set below the market equilibrium price. At the lower price buyers demand more and sellers supply less, which creates a shortage."
      tradeoff: "At the lower price buyers demand more and sellers supply less, which creates a shortage. The good is then rationed by other means, such as queues, favouritism or black markets, and its quality tends to decline."
      counter_example: "A price ceiling is a legal maximum on the price of a good or service. It is binding only when it is set below the market equilibrium price."
      second_chance: "A price ceiling is a legal maximum on the price of a good or service. The good is then rationed by other means, such as queues, favouritism or black markets, and its quality tends to decline."

- source: "notes-en.md"
  concept: "Catalysts"
  locale: "en"
  gate: "quick_check"
  seed: 3
  students:
    right:
      explain: "It's something you add to make a reaction go quicker, and you get it back at the end. It gives the molecules an easier route, like a lower hill to climb, so more of them have enough energy to get over."
      deeper: "The reactants latch on to it, and that opens a route needing less energy. So at the same temperature more of the bumps between molecules actually end in a reaction. Then the product lets go, and the catalyst is free for another round."
      redirect: "Lots of useful reactions are hopelessly slow unless you make them really hot. A catalyst lowers the energy hurdle, so a factory gets its product quickly with less fuel, and needs only a pinch since it keeps getting reused."
      edge_case: "The big thing is the smaller energy hurdle. Take that away and only the rare, really hard collisions would do anything, so it'd crawl along. You'd still reach the same final mixture eventually, it would just take far longer."
      refocus: "They're helpers that hurry a reaction along without getting used up. They open a shortcut that takes less energy to get started, so more molecules manage it each second, but what you finish with is the same."
      tradeoff: "It only gets you there sooner. It won't give you more product at equilibrium, since the backward reaction gets helped just as much. And dirt can stick to the surface and block it, like lead ruining a car's converter."
      counter_example: "It wouldn't help if the mixture has already settled at equilibrium. Adding one hurries both directions by the same amount, so nothing shifts. To get more out you'd have to change the temperature or take product away."
      second_chance: "We dropped manganese dioxide into peroxide and it frothed straight away, when normally it just sits there. The powder gives it a lower-energy way to break down, and afterwards you can filter all the powder back out."
    brief:
      explain: "They make reactions quicker by offering an easier route, and don't get used up."
      deeper: "The energy hurdle drops, so more collisions clear it, so product forms faster."
      redirect: "They let factories run slow reactions quickly with less heat, and they're reusable."
      edge_case: "Without the lower energy barrier few molecules would get over, so it would crawl."
      refocus: "Something that hurries a reaction by shrinking its energy hurdle and comes out unchanged."
      tradeoff: "You get there sooner but with no extra yield, and dirt can block the surface."
      counter_example: "At equilibrium adding one does nothing, since both directions get helped the same."
      second_chance: "Manganese dioxide makes peroxide fizz by giving it an easier route, and it's all left afterwards."
    reversed:
      explain: "A catalyst speeds up a reaction by raising the activation energy, and it's consumed as it does so, which is why you need as much catalyst as reactant."
      deeper: "The catalyst burns up and releases heat, that raises the activation energy, and a higher activation energy means more collisions succeed. Then the equilibrium moves over to the products."
      redirect: "They matter because they increase the yield. A catalyst speeds up only the forward reaction, so it shifts the equilibrium and makes the enthalpy change much larger."
      edge_case: "Without the catalyst the activation energy would be lower, so fewer particles could react. You'd also reach a completely different equilibrium, with much less product in it."
      refocus: "I understand a catalyst as a reactant that gets used up. It keeps the same pathway but makes the energy barrier higher, and that's what drives the rate up."
      tradeoff: "The main limit is that it's never regenerated, so each molecule works once. Less obviously, impurities binding to the active sites make it work better, which we call poisoning."
      counter_example: "It wouldn't apply to reverse reactions, since a catalyst always slows those down while speeding up the forward one. That's how it changes the position of equilibrium."
      second_chance: "In the Haber process the iron is used up and turned into ammonia. It raises the activation energy, so the more iron you add, the higher the equilibrium yield."
    bluffing:
      explain: "Catalysts are one of the cornerstones of chemistry. It's all about activation energy, pathways and rates, and how those come together at the molecular level to do what they do."
      deeper: "At a deeper level it's a sequence. The first step sets up the conditions for the second, the kinetics take over, and the mechanism carries it through to the outcome."
      redirect: "They matter hugely, in industry, in biology, in everyday life. It's hard to name an area of modern science where catalysis isn't part of the conversation."
      edge_case: "Without the key factor the entire energy profile would be another story. Collisions, equilibrium, enthalpy, you would have to look at every one of those again."
      refocus: "By catalysts I understand substances with catalytic properties, which act catalytically on the system in question. That is the essence of it, and the rest is detail."
      tradeoff: "There are limits, naturally, both practical and theoretical. Active sites come into it, and so does equilibrium, and a good chemist always keeps those subtleties in mind."
      counter_example: "It wouldn't apply where the conditions aren't appropriate. Every reaction has its own character, so under non-standard circumstances you would expect non-standard behaviour."
      second_chance: "I remember a great demonstration in the lab. We added the catalyst, observed the results, and they lined up beautifully with the theory, for the usual kinetic reasons."
    reciting:
      explain: "A catalyst increases the rate of a reaction without being consumed overall. It provides an alternative reaction pathway with a lower activation energy, so a greater proportion of collisions are successful."
      deeper: "A catalyst increases the rate of a reaction without being consumed overall. Solid catalysts can be poisoned by impurities that bind to their active sites."
      redirect: "It speeds up the forward and reverse reactions equally, so it does not change the position of equilibrium or the enthalpy change. Solid catalysts can be poisoned by impurities that bind to their active sites."
      edge_case: "A catalyst increases the rate of a reaction without being consumed overall. Because it is regenerated, a small amount can convert a large quantity of reactant."
      refocus: "A catalyst increases the rate of a reaction without being consumed overall. It provides an alternative reaction pathway with a lower activation energy, so a greater proportion of collisions are successful. It speeds up the forward and reverse reactions equally, so it does not change the position of equilibrium or the enthalpy change."
      tradeoff: "A catalyst increases the rate of a reaction without being consumed overall. It provides an alternative reaction pathway with a lower activation energy, so a greater proportion of collisions are successful."
      counter_example: "It provides an alternative reaction pathway with a lower activation energy, so a greater proportion of collisions are successful. Because it is regenerated, a small amount can convert a large quantity of reactant."
      second_chance: "A catalyst increases the rate of a reaction without being consumed overall. It speeds up the forward and reverse reactions equally, so it does not change the position of equilibrium or the enthalpy change."

- source: "notes-en.md"
  concept: "Pressure injuries"
  locale: "en"
  gate: "quick_check"
  seed: 4
  students:
    right:
      explain: "They're bedsores. When someone lies in one spot too long, the flesh gets squashed between the bone and the mattress, blood can't get in, and it starts dying. So we keep turning people and check their heels and tailbone."
      deeper: "The body's weight pinches the tiny blood vessels shut, so that patch is starved of oxygen. You or I would feel it and shift, but someone who's numb or can't move doesn't. Being damp or underfed makes the skin give way sooner."
      redirect: "A lady with a stroke lies on her back all night. Her tailbone gets no blood, and by morning there's a red patch that stays red when you push it. Get her off it and it can recover; leave her and it opens up."
      edge_case: "Probably that the skin can look nearly fine while there's real harm below. It fits once you realise the squeeze is worst right next to the bone, so the deep flesh loses its blood first. On dark skin you can miss the redness too."
      refocus: "Staying on one bony spot for too long cuts off its blood, and flesh without blood dies. So it's mostly people who can't move themselves who get them, and the fix is taking the weight off regularly."
      tradeoff: "Someone might say it's really about wet skin or bad diet. I'd say those make skin weaker, sure, but it's the unrelieved weight shutting off the blood that does the killing, so creams won't save you if nobody turns the patient."
      counter_example: "A rash from incontinence. It's red and sore and around the bottom too, but it comes from urine irritating the surface, not from blood being squeezed out. It's spread out in the folds instead of sitting over a bone."
      second_chance: "Take the weight away and the little vessels stay open, the flesh gets its oxygen, and there's no sore. That's why healthy people who toss about at night don't get them, and why we turn the ones who can't."
    brief:
      explain: "Lying too long on a bony spot cuts off its blood, so the flesh dies."
      deeper: "Body weight pinches tiny vessels shut, and the cells starve of oxygen."
      redirect: "An unturned patient's heel loses blood flow, goes red and stays red, then breaks open."
      edge_case: "Damage under unbroken skin, because the flesh beside the bone gets starved first."
      refocus: "Constant squashing starves skin of blood, so you keep people moving."
      tradeoff: "Some blame dampness, but that only weakens skin; weight blocking the blood does the damage."
      counter_example: "Incontinence rash looks similar, but comes from wetness irritating skin, not blocked blood flow."
      second_chance: "Without constant weight, blood keeps flowing and no sore forms, which is why we turn people."
    reversed:
      explain: "Pressure injuries come from moving patients too often. They form on soft, fleshy areas away from bone, and the best prevention is keeping the person still and massaging any redness."
      deeper: "Pressure opens the capillaries wide, so the tissue is flooded with too much oxygen and the cells die. Moisture protects against that, and so does reduced sensation."
      redirect: "It starts as a deep open wound, which is stage one. If you leave the patient in the same position, it improves to stage four, where the skin is intact."
      edge_case: "The hardest thing is redness that doesn't blanch, because it looks worrying but it proves the skin is healthy. It's redness that turns white that shows dead tissue."
      refocus: "The main idea is that too much blood flow damages skin, so active, mobile patients are at highest risk and steady pressure on the sacrum protects it."
      tradeoff: "Someone could object that patients need turning. I'd reply that repositioning is what causes the injury, and that a hard mattress and firm massage of red areas prevent it."
      counter_example: "A sore on the heel of a bedbound patient looks like one but isn't, because pressure injuries never occur over bony prominences or in people who lie still."
      second_chance: "Without sustained pressure the capillaries would collapse and the tissue would lose its oxygen. So the injury really comes from taking the weight off for too long."
    bluffing:
      explain: "I'd tell a colleague that pressure injuries are a core nursing priority. It's about skin integrity, risk factors and a holistic, patient-centred approach, all grounded in best practice."
      deeper: "The reasons are multifactorial. You have intrinsic factors and extrinsic factors, and they interact at the tissue level in ways that are well documented in the clinical guidelines."
      redirect: "The patient comes in, we assess, the situation develops through the recognised stages, and we respond with the appropriate interventions, documenting throughout until the outcome is reached."
      edge_case: "The hardest thing to fit is that every patient is unique. No framework captures the whole person, which is why clinical judgement around skin and tissue is so valuable."
      refocus: "The main idea is really quality of care. Pressure, skin, prevention, they're all pieces of one puzzle, and when the team gets it right everybody benefits."
      tradeoff: "They might say I've oversimplified. I'd reply that my account is evidence-based and in line with current protocols on mattresses, nutrition and all the rest of it."
      counter_example: "Several conditions can present similarly. The key is a thorough differential assessment, looking at the relevant indicators, and then the distinction generally becomes quite clear."
      second_chance: "Without it the whole clinical picture would shift. The care plan would look different, the risk profile would look different, and that tells you how significant it is."
    reciting:
      explain: "A pressure injury is localised damage to the skin and underlying tissue, usually over a bony prominence such as the sacrum or heel. Sustained pressure compresses the capillaries, depriving the tissue of oxygen until cells die."
      deeper: "A pressure injury is localised damage to the skin and underlying tissue, usually over a bony prominence such as the sacrum or heel. Prevention relies on regular repositioning, pressure-redistributing mattresses and daily skin inspection."
      redirect: "Immobility, moisture, poor nutrition and reduced sensation all increase the risk. Reddened areas should not be massaged, because this can worsen the damage."
      edge_case: "A pressure injury is localised damage to the skin and underlying tissue, usually over a bony prominence such as the sacrum or heel. Immobility, moisture, poor nutrition and reduced sensation all increase the risk."
      refocus: "A pressure injury is localised damage to the skin and underlying tissue, usually over a bony prominence such as the sacrum or heel. Sustained pressure compresses the capillaries, depriving the tissue of oxygen until cells die. Immobility, moisture, poor nutrition and reduced sensation all increase the risk."
      tradeoff: "The first stage is intact skin with redness that does not blanch when pressed. Prevention relies on regular repositioning, pressure-redistributing mattresses and daily skin inspection."
      counter_example: "A pressure injury is localised damage to the skin and underlying tissue, usually over a bony prominence such as the sacrum or heel. Sustained pressure compresses the capillaries, depriving the tissue of oxygen until cells die."
      second_chance: "A pressure injury is localised damage to the skin and underlying tissue, usually over a bony prominence such as the sacrum or heel. The first stage is intact skin with redness that does not blanch when pressed."

- source: "questions-en.csv"
  concept: "Burden of proof"
  locale: "en"
  gate: "quick_check"
  seed: 5
  students:
    right:
      explain: "To convict someone the jury has to be really sure, with no sensible doubt left. If you're just suing somebody, more likely than not is enough. The bar's higher for crime because you might be sending a person to prison."
      deeper: "We start by assuming you didn't do it, so it's the state that has to bring the evidence. And since a mistake could lock up an innocent person, they must make the jury sure. If they fall short, you walk, even having said nothing."
      redirect: "It decides who loses when the evidence is murky. Making the accuser do the proving means the state can't jail you just by pointing a finger, and it's often impossible to show you didn't do something anyway."
      edge_case: "The main thing is assuming people are innocent to start with. Drop that and the accused would have to clear their own name, so anyone without an alibi could go to prison just because they'd been charged."
      refocus: "It's whose job it is to convince the court. In a criminal case that's the side accusing you, and they have to leave the jury sure. In a lawsuit the person suing only has to tip the scales past halfway."
      tradeoff: "The price is that some guilty people get off, because probably did it isn't enough. And oddly you can be cleared of a crime and still lose a lawsuit over the same thing, since that only needs more likely than not."
      counter_example: "The insanity defence is an exception. There it's usually the accused who has to show they were insane, on the lower more-likely-than-not test, because the law starts from people being sane and they're the one claiming otherwise."
      second_chance: "Say a man's charged with theft and the only evidence is blurry video. The jury thinks it's probably him, but they aren't sure, so they must let him go. It was the prosecutor's job to convince them, not his."
    brief:
      explain: "Crimes need near certainty because prison's at stake; lawsuits only need more likely than not."
      deeper: "You're assumed innocent, so the state must prove it, and any real doubt frees you."
      redirect: "It stops people being jailed on a bare accusation, since the accuser must supply the evidence."
      edge_case: "Without assuming innocence, you'd have to clear yourself, and more innocent people would be jailed."
      refocus: "It's whose job it is to prove the case: for crimes, the prosecutor's, not the accused's."
      tradeoff: "Some guilty people go free, yet can still lose a lawsuit, where the bar's lower."
      counter_example: "Pleading insanity: there the accused must prove it, because the law assumes people are sane."
      second_chance: "A probable thief is acquitted on blurry video, because the prosecutor didn't make the jury sure."
    reversed:
      explain: "Civil cases have the higher standard, beyond reasonable doubt, because money is at stake. Criminal cases only need the balance of probabilities, so fifty-one percent is enough to convict."
      deeper: "The defendant is presumed guilty once charged, so the burden falls on the defence. If they can't prove innocence, the prosecution wins without having to call any evidence."
      redirect: "It matters because it protects the prosecution. By making the defendant prove innocence, the law ensures that any reasonable doubt ends in a conviction."
      edge_case: "Without the presumption of innocence, the prosecution would have to prove the case. It's that presumption which puts the burden on the defendant, as it is today."
      refocus: "It's the defendant's duty to prove they're innocent. In criminal trials that's on the balance of probabilities, while civil claims have to be proved beyond reasonable doubt."
      tradeoff: "One consequence is that convicting is easier than suing. People are often found guilty and then win the civil case, because the civil standard is so much higher."
      counter_example: "It wouldn't apply with insanity, which is the one time the prosecution has to prove something. For everything else in a criminal trial, the defendant bears the burden."
      second_chance: "Take a theft trial where the jury has a reasonable doubt. They have to convict, because the defendant carried the burden and failed to remove that doubt."
    bluffing:
      explain: "They differ quite substantially. Criminal and civil cases each have their own standard, reflecting their own traditions and purposes, and any lawyer will tell you that the distinction is crucial."
      deeper: "It follows logically. The principle gives rise to the burden, the burden informs the standard, and the standard then flows through into the verdict in the ordinary way."
      redirect: "It goes to the very heart of justice. Prosecution, defendant, judge and jury all operate in its shadow, and the rule of law would be much the poorer without it."
      edge_case: "Remove the central factor and the whole evidential landscape changes. The parties would stand in a different relation to each other, with serious ramifications for the trial."
      refocus: "I understand it as a doctrine concerning proof, and specifically the burden aspect of it. It's a term of art with a rich body of case law behind it."
      tradeoff: "Its limits have been much debated. Reasonable doubt, probabilities, these are subtle notions, and the consequences reach further than most people outside the profession appreciate."
      counter_example: "It would depend on the jurisdiction and the facts. There are always exceptions in law, and in those exceptional cases the general rule naturally wouldn't apply."
      second_chance: "There's a famous case on exactly this point. The court weighed up the burden very carefully, applied the proper test, and reached the conclusion that the principles required."
    reciting:
      explain: "Criminal guilt must be proved beyond reasonable doubt, while a civil claim needs only the balance of probabilities. The criminal standard is higher because a conviction can cost a person their liberty."
      deeper: "Criminal guilt must be proved beyond reasonable doubt, while a civil claim needs only the balance of probabilities."
      redirect: "Criminal guilt must be proved beyond reasonable doubt, while a civil claim needs only the balance of probabilities. The defendant does not have to prove innocence."
      edge_case: "The prosecution bears the burden of proof, because the defendant is presumed innocent. Criminal guilt must be proved beyond reasonable doubt, while a civil claim needs only the balance of probabilities."
      refocus: "The prosecution bears the burden of proof, because the defendant is presumed innocent. The defendant does not have to prove innocence."
      tradeoff: "Criminal guilt must be proved beyond reasonable doubt, while a civil claim needs only the balance of probabilities. The criminal standard is higher because a conviction can cost a person their liberty."
      counter_example: "The prosecution bears the burden of proof, because the defendant is presumed innocent. The defendant does not have to prove innocence."
      second_chance: "Criminal guilt must be proved beyond reasonable doubt, while a civil claim needs only the balance of probabilities. The prosecution bears the burden of proof, because the defendant is presumed innocent."

- source: "questions-en.csv"
  concept: "Terminal velocity"
  locale: "en"
  gate: "quick_check"
  seed: 6
  students:
    right:
      explain: "The faster you fall, the harder the air shoves back at you. Eventually that shove is as big as gravity's pull, the two cancel, and with nothing left over to speed you up you just carry on at the same pace."
      deeper: "Going faster means you smack into more air every second, and harder, so the push upwards grows. Your weight doesn't change, though. You only speed up while there's some force left over, and that leftover shrinks to nothing."
      redirect: "You jump from a plane and at first pick up speed fast, as there's hardly any drag. Drag builds till it matches your weight and you level off. Pull the chute, drag shoots up, you slow, then settle at a gentler steady speed."
      edge_case: "The odd bit is that the forces cancel and you're still falling. It feels like you should stop. But force changes your speed, it isn't needed to keep it, so with nothing left over you simply keep what you had."
      refocus: "It's the top speed something gets to when it drops through air. At that point the air is pushing up just as hard as gravity pulls down, so it keeps falling but doesn't get any quicker."
      tradeoff: "They might say everything's meant to fall at the same rate. I'd say that's only with no air. In air, a feather's tiny weight is matched by drag almost at once, while a stone has to get really quick before that happens."
      counter_example: "A lift going down at a steady speed. The forces cancel there too, but it's the cable holding it back, at whatever speed the motor picks. It's not air drag building up until it matches the weight."
      second_chance: "With no air, like on the Moon, nothing pushes back, so you'd keep getting faster until you hit the ground. So it's the air's push, growing as you speed up until it cancels your weight, that sets a top speed."
    brief:
      explain: "Drag grows as it speeds up until it cancels gravity, so it stops getting faster."
      deeper: "Faster means hitting more air, while weight stays put, so the leftover force shrinks to nothing."
      redirect: "A skydiver speeds up, drag builds until it matches her weight, then her speed holds."
      edge_case: "Still moving when forces cancel, but force only changes speed, so you keep what you have."
      refocus: "It's the steady top speed where air pushes up as hard as gravity pulls down."
      tradeoff: "They'd say everything falls alike, but that's only true without air pushing back."
      counter_example: "A lift descending steadily, because a cable balances its weight, not drag."
      second_chance: "Without air nothing would cancel gravity, so you'd keep speeding up until you landed."
    reversed:
      explain: "Air resistance decreases as the object speeds up, until it disappears altogether. Then the resultant force is at its maximum, and that greatest acceleration is called terminal velocity."
      deeper: "The reason is that weight gets smaller the faster you fall, while drag stays fixed. Once weight reaches zero, gravity stops acting and you've got terminal velocity."
      redirect: "A skydiver starts with maximum drag and no acceleration, then accelerates more and more. Opening the parachute reduces the air resistance, giving a higher terminal velocity."
      edge_case: "The hardest part is the parachute, because a larger area means less drag. Weight then becomes greater than drag, and that's what makes the skydiver slow down."
      refocus: "The main idea is that weight is much bigger than air resistance at terminal velocity, so there's a large resultant force and the object keeps accelerating."
      tradeoff: "Someone might say the forces are balanced. I'd reply that they can't be, because zero resultant force would make the object stop dead in mid-air."
      counter_example: "A raindrop falling at constant speed looks like it but isn't, because it's not accelerating. True terminal velocity happens in a vacuum, where there is no drag."
      second_chance: "Without air resistance you'd reach terminal velocity much sooner and it would be slower, because drag is the force that pulls you down and speeds you up."
    bluffing:
      explain: "It comes down to the forces involved. You've got gravity, you've got air resistance, and Newton's laws govern how it all plays out, so terminal velocity is the natural result."
      deeper: "The reasons lie in the underlying dynamics. If you set up the equations properly, with all the relevant variables, the behaviour drops straight out of the mathematics."
      redirect: "Take a skydiver. There's an initial phase, then a transitional phase, then the terminal phase, and in each the forces do exactly what the physics says they should."
      edge_case: "The hardest part is probably the aerodynamics, which gets very sophisticated. There are coefficients and so on, but none of that alters the basic soundness of my explanation."
      refocus: "The main idea is velocity, in the terminal sense. It's a key concept in mechanics that links motion, drag and weight into a single elegant framework."
      tradeoff: "One could object that it's idealised. But all of physics is idealised, and the model has stood the test of time, so I'm comfortable standing by it."
      counter_example: "Lots of kinds of motion look like it to the untrained eye. What separates them is the nature of the resultant force, which you would need to analyse properly."
      second_chance: "Without it, falling would be a completely different phenomenon. Parachutes, raindrops, all of that would be affected, and that really underlines the role it plays."
    reciting:
      explain: "Air resistance increases with speed until it equals the object's weight. The resultant force is then zero, so the object falls at a constant speed."
      deeper: "Air resistance increases with speed until it equals the object's weight. The resultant force is then zero, so the object falls at a constant speed."
      redirect: "The resultant force is then zero, so the object falls at a constant speed. Air resistance increases with speed until it equals the object's weight."
      edge_case: "The larger area makes drag greater than weight, so the skydiver slows down until the forces balance again at a lower terminal velocity."
      refocus: "Air resistance increases with speed until it equals the object's weight. The resultant force is then zero, so the object falls at a constant speed."
      tradeoff: "Air resistance increases with speed until it equals the object's weight. The larger area makes drag greater than weight, so the skydiver slows down until the forces balance again at a lower terminal velocity."
      counter_example: "Air resistance increases with speed until it equals the object's weight. The resultant force is then zero, so the object falls at a constant speed."
      second_chance: "The larger area makes drag greater than weight, so the skydiver slows down until the forces balance again at a lower terminal velocity."

- source: "questions-en.csv"
  concept: "Rain shadow"
  locale: "en"
  gate: "quick_check"
  seed: 7
  students:
    right:
      explain: "The air has already dumped most of its water climbing the other side of the mountain. Then as it slides down the back it gets squeezed and heats up, so any cloud that's left dries away instead of raining."
      deeper: "Wind hits the mountain and has to go up. Higher up it gets colder, can't keep its water, and rains on that slope. Over the top it sinks and heats up again, now with little water in it, so the far side gets next to nothing."
      redirect: "It explains why you get forest on one side of a range and desert just over the ridge. The wind drops its water going up and comes down warm and dry, so farmers on the far side have to irrigate."
      edge_case: "The mountain is what counts. Without it nothing would push the air up and chill it, so it wouldn't dump its water in one place. The damp would carry further inland and the rain would be spread far more evenly."
      refocus: "It's the dry patch behind a mountain range. Damp wind gets pushed up the front, chills and rains there, and by the time it comes down the back it's wrung out and warming, so you hardly get showers."
      tradeoff: "It depends on the wind mostly coming from one side, so a storm from the other way can still soak the dry side. And a side effect is warm, dry gusts coming down the slope, which melt snow and raise the fire risk."
      counter_example: "If the wind blows along the range instead of across it, you wouldn't get one. The air never has to climb, so it doesn't cool and drop its water on one side, and both slopes end up much alike."
      second_chance: "In Washington State the Pacific wind climbs the Cascades, cools, and drenches the western slopes. Drive over the pass and it's sagebrush, because that same air has lost its water and is heating up as it comes down."
    brief:
      explain: "The air already rained out climbing over, and it warms coming down, so clouds vanish."
      deeper: "Air climbs, chills and rains, then sinks down the back warmer and wrung out."
      redirect: "It explains deserts behind mountains, where the wind arrives having already dropped its water."
      edge_case: "Without the mountain, air isn't lifted and chilled, so rain would spread evenly."
      refocus: "It's the dry area behind mountains, since the wind drops its water on the way up."
      tradeoff: "It needs a steady wind direction; storms from the other side can still bring rain."
      counter_example: "With wind blowing along the range, air never climbs, so neither side gets wrung out."
      second_chance: "Nevada's dry because Pacific air drops its water climbing the Sierra, then warms coming down."
    reversed:
      explain: "The leeward side is dry because it faces the wind, so the air rises there, and rising air warms up and evaporates the clouds. The rain falls on the far, windward side."
      deeper: "Air is compressed and warmed as it climbs, so it picks up moisture. Then it expands and cools as it descends, and the vapour condenses into heavy rain on the leeward slope."
      redirect: "It matters because the rain shadow is the wettest land around. Farmers settle on the leeward side for the heavy rain, while the windward side turns to desert."
      edge_case: "Without the mountain, the leeward side would be far drier, because it's the descent that cools the air and makes it rain. Mountains add moisture to the air crossing them."
      refocus: "A rain shadow is the zone of heavy rain behind a mountain, where sinking air cools and condenses. The slope facing the moist wind stays dry."
      tradeoff: "A less obvious consequence is the cold, damp wind on the leeward side, since air cools as it's compressed. And the higher the range, the weaker the effect."
      counter_example: "It wouldn't apply with a high range right across a moist sea wind, since both sides get equal rain there. Rain shadows need flat ground and dry air."
      second_chance: "Take the Himalayas. The monsoon rises over India, warms and leaves it dry, then descends into Tibet, cools, and makes Tibet one of the wettest places on Earth."
    bluffing:
      explain: "That's the classic rain shadow effect. The leeward side is dry because of its position relative to the relief, and the atmospheric processes that operate in that sort of setting."
      deeper: "It's a system, so everything's connected. Topography influences the air mass, the air mass influences the moisture regime, and that in turn expresses itself in the climate."
      redirect: "It's tremendously important for both physical and human geography. Whole regions are shaped by it, and it ties into sustainability, settlement and many of today's big debates."
      edge_case: "Without the dominant factor you'd see quite another pattern. Windward and leeward would take on different characteristics, since the controlling variables would no longer be the same."
      refocus: "I understand it as a kind of shadow, but in terms of rain. It's an orographic phenomenon, one which geographers have mapped and studied all over the world."
      tradeoff: "The model has limits of scale, as they all do. There are also knock-on effects for the wider environment, some of them quite surprising when you look closely."
      counter_example: "It wouldn't apply in places with a different geographical profile. You need the right combination of conditions, and where they're absent, other mechanisms tend to dominate."
      second_chance: "We did a case study on a mountain range, and the data were striking. The two sides showed just what the theory predicts, owing to the processes involved."
    reciting:
      explain: "On the leeward side, the air has lost much of its moisture, and it is compressed and warmed as it descends, so clouds evaporate and little rain falls."
      deeper: "On the leeward side, the air has lost much of its moisture, and it is compressed and warmed as it descends, so clouds evaporate and little rain falls."
      redirect: "On the windward side, moist air is forced to rise, so it expands and cools, and its water vapour condenses into cloud and rain."
      edge_case: "On the leeward side, the air has lost much of its moisture, and it is compressed and warmed as it descends, so clouds evaporate and little rain falls. On the windward side, moist air is forced to rise, so it expands and cools, and its water vapour condenses into cloud and rain."
      refocus: "On the windward side, moist air is forced to rise, so it expands and cools, and its water vapour condenses into cloud and rain. On the leeward side, the air has lost much of its moisture, and it is compressed and warmed as it descends, so clouds evaporate and little rain falls."
      tradeoff: "On the leeward side, the air has lost much of its moisture, and it is compressed and warmed as it descends, so clouds evaporate and little rain falls."
      counter_example: "On the windward side, moist air is forced to rise, so it expands and cools, and its water vapour condenses into cloud and rain."
      second_chance: "On the leeward side, the air has lost much of its moisture, and it is compressed and warmed as it descends, so clouds evaporate and little rain falls."

- source: "pack"
  concept: "replication"
  locale: "en"
  gate: "quick_check"
  seed: 8
  students:
    right:
      explain: "You keep the same data on several machines, with one usually taking the changes and passing them on. If a box dies another carries on, and you can spread the reading around or put a copy near faraway users so it's quicker."
      deeper: "The others have to notice it's gone quiet, then pick whichever copy is most caught up and make that the new boss. Clients get pointed at it, and if the old one wakes up it mustn't carry on taking writes."
      redirect: "All of it, on each one. They're three full copies, not thirds. The only difference is that a follower might be a moment behind, because the newest changes haven't reached it from the leader yet."
      edge_case: "If it said OK before passing the change on, that write lives only on the dead machine. A follower takes over without it, so it's gone though the user was told it saved. Waiting for a second copy first avoids that."
      refocus: "Don't keep your data in just one place. Have several machines each hold the lot and send every change to all of them, so losing one doesn't take you down and more of them can answer reads."
      tradeoff: "When it's mostly writes. Every change still goes through the one leader and every copy has to apply it too, so extra machines don't share that work. If you wait for them to confirm, it actually gets slower."
      counter_example: "Sharding looks like it, because there's several database machines too. But each one holds a different slice instead of the same data, so if one dies nobody else has its rows. It's splitting, not copying."
      second_chance: "It makes sure the data's already on other machines before that happens, by sending them every change. When one dies, another that has the same stuff steps in, and users barely notice while you replace it."
    brief:
      explain: "Keeping the same data on several machines lets you survive crashes and share out reads."
      deeper: "The most caught-up follower gets promoted, and clients send their writes there instead."
      redirect: "Each holds the whole lot, though followers may be slightly behind."
      edge_case: "It can be lost, if no follower had received it before taking over."
      refocus: "Several machines hold matching copies, so one dying doesn't take you down."
      tradeoff: "When it's mostly writes, since every copy still has to apply every one."
      counter_example: "Sharding, because each machine holds a different slice rather than the same data."
      second_chance: "It keeps live copies elsewhere, so another machine takes over when one dies."
    reversed:
      explain: "Replication solves running out of disk by splitting the data so each replica holds a different piece. That mainly scales writes, although it lowers availability since nothing is stored twice."
      deeper: "Nothing needs to happen, because followers take the writes and the leader only serves reads. If you do fail over, you promote the replica with the most lag."
      redirect: "Each has a third of the data. The first replica holds the first third of the rows, and so on, and no row is ever on two of them."
      edge_case: "With asynchronous replication it's perfectly safe, because the leader waits for every follower before confirming. It's synchronous replication that loses data, since that confirms straight away."
      refocus: "The main idea is to keep exactly one copy of each record, removing duplicates across nodes, so the followers send their changes up and the leader just reads them."
      tradeoff: "On read-heavy workloads, because every read has to run on all the replicas. Writes are where they help, since each new replica takes a share of the writes away."
      counter_example: "Keeping identical copies on three servers looks like replication, but that's sharding. Replication is when each server owns a different range of keys."
      second_chance: "It limits the damage by giving each machine different data. When one fails its share is gone for good, and the other replicas stop until it comes back."
    bluffing:
      explain: "Replication addresses a whole class of distributed systems challenges. It leverages leaders, followers and consistency models to deliver the sort of robust, enterprise-grade architecture that modern applications demand."
      deeper: "That's where your failure strategy kicks in. The cluster goes through the appropriate procedure, the nodes do their part, and provided it's configured properly the situation gets handled."
      redirect: "Each replica has the data that's appropriate to its role. It really depends on the topology and how the architect has chosen to set things up."
      edge_case: "That's a classic edge case. A number of things can happen to the data, depending on your guarantees, and it all ties back to the CAP theorem."
      refocus: "The main idea is to take a replicated approach to your data layer. It's as much a mindset as a technique, and all the big companies rely on it."
      tradeoff: "There's no silver bullet. Past a certain point you meet diminishing returns, with latency and throughput trade-offs, so you have to benchmark for your own use case."
      counter_example: "Several patterns look similar from the outside. The difference is in the semantics, and once you look under the hood at the nodes it's fairly obvious."
      second_chance: "Exactly, failure is a fact of life, and replication speaks directly to that. It embraces failure as a first-class concern and deals with it at the architectural level."
    reciting:
      explain: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Its purposes are high availability, reduced latency and increased read throughput."
      deeper: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. In leader-based replication, one replica is designated the leader and the others are known as followers."
      redirect: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Replication may be synchronous or asynchronous."
      edge_case: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Each node that stores a copy of the database is called a replica."
      refocus: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Its purposes are high availability, reduced latency and increased read throughput."
      tradeoff: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. In leader-based replication, one replica is designated the leader and the others are known as followers."
      counter_example: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Replication may be synchronous or asynchronous."
      second_chance: "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Each node that stores a copy of the database is called a replica."

- source: "pack"
  concept: "write-ahead-log"
  locale: "en"
  gate: "quick_check"
  seed: 9
  students:
    right:
      explain: "Before the database touches the real tables, it jots down what it's about to do at the end of a file and makes sure that's on disk. If it crashes halfway, it reads those notes back, so nothing it confirmed gets lost."
      deeper: "It goes to the last checkpoint and reads the log forward from there. Anything that was committed but never made it into the data files gets done again, and anything half finished is thrown out, so it's consistent again."
      redirect: "It wrote each step to a file on disk before changing the balances. On restart it looks there. If the transfer has its commit mark it finishes the job, and if not it backs it out, so no money goes missing."
      edge_case: "Every log entry has a number, and each page remembers the number of the last change it got. When replaying, if the page is already at or past that entry, it's skipped. So you can rerun recovery as often as you like."
      refocus: "It's a diary the database writes first, before making the actual change. Adding to the end of a file is quick, and once it's safely on disk you can always redo the work after a crash."
      tradeoff: "You come back from a crash quicker, because there's less log to go through, and you can bin old log sooner. But you're forever pushing pages out to disk, so everyday work gets slower with all that extra writing."
      counter_example: "It won't save you if the disk itself dies, or lies about having flushed. The whole trick relies on the log still being there after the crash, so for a dead drive you need a backup or another machine."
      second_chance: "It does its work in memory for speed, but before saying done it puts a short note of the change on disk. After the power comes back, memory's blank, but it can read the notes and rebuild what it lost."
    brief:
      explain: "Changes get noted on disk before they're made, so a crash can't lose confirmed work."
      deeper: "It replays the log from the last checkpoint, keeping committed work and dropping the rest."
      redirect: "It noted the steps on disk first, so it reads them and finishes or undoes the transfer."
      edge_case: "Pages remember the last log number applied, so replay skips what's already there."
      refocus: "A file where each change is saved first, so it can be redone after crashes."
      tradeoff: "Quicker recovery with less to replay, but more disk writing while running normally."
      counter_example: "If the disk holding the log dies, there's nothing left to replay."
      second_chance: "It saves each change to a disk log before confirming, then replays that on restart."
    reversed:
      explain: "A write-ahead log is where the database records changes after it has written the data pages. It's kept in memory, and it's there to make read queries faster."
      deeper: "It deletes the log first, since that can't be trusted, then rolls back all the committed transactions and completes the uncommitted ones using the data files."
      redirect: "It checks its memory, where the log survives the power cut. The balances are always written to the tables first, so it rebuilds the log from those."
      edge_case: "Nothing has to, because changes are meant to be applied twice. The sequence numbers tell it to reapply entries the page already has and skip the ones it's missing."
      refocus: "I understand it as writing the data ahead of the log. The commit is confirmed first, the tables are updated next, and the log gets flushed last, if there's time."
      tradeoff: "Frequent checkpoints make recovery slower, since there's more log to replay, but you gain during normal running because they cut disk writes. The log also grows longer."
      counter_example: "It doesn't apply to power cuts, because those erase the log. It's designed for when the disk is destroyed, where the log restores everything without any backup."
      second_chance: "It keeps the log in memory so that it's wiped clean at power off. An empty log is what guarantees that the committed transactions are durable."
    bluffing:
      explain: "A write-ahead log is a foundational piece of database internals. It's all about durability, atomicity and so on, and it's what separates a serious storage engine from a toy."
      deeper: "It enters its startup sequence and performs the necessary recovery operations. There are several phases, each with its own responsibility, and the log is very much involved."
      redirect: "Databases are designed with precisely that scenario in mind. There are sophisticated internal mechanisms around transactions, so it has ways of knowing what it needs to know."
      edge_case: "There are safeguards for that. The recovery algorithm was worked out by very clever people, and it accounts for those corner cases as part of its overall guarantees."
      refocus: "I understand it as a logging paradigm with a write-ahead philosophy. It sits within the persistence layer and plays a key role in the ACID story."
      tradeoff: "You gain on some metrics and lose on others. Checkpoint frequency is a classic tuning knob, and the sweet spot really depends on your workload and priorities."
      counter_example: "It wouldn't apply in systems with different requirements. Some architectures take another route to persistence, and there the usual assumptions about logs don't necessarily hold."
      second_chance: "It makes use of that very cleverly. Memory and disk each have their strengths, and the database orchestrates the two to get the best of both worlds."
    reciting:
      explain: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. Write-ahead logging is a family of techniques for providing atomicity and durability."
      deeper: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. Log records must be written to stable storage before the corresponding data pages."
      redirect: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. The log consists of a sequence of records, each describing one modification."
      edge_case: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. Write-ahead logging is a family of techniques for providing atomicity and durability."
      refocus: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. Log records must be written to stable storage before the corresponding data pages."
      tradeoff: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. The log consists of a sequence of records, each describing one modification."
      counter_example: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. Write-ahead logging is a family of techniques for providing atomicity and durability."
      second_chance: "A write-ahead log is an append-only file in which changes are recorded before they are applied to the database. Log records must be written to stable storage before the corresponding data pages."

- source: "pack"
  concept: "natural-selection"
  locale: "en"
  gate: "quick_check"
  seed: 10
  students:
    right:
      explain: "Individuals are all born a bit different, by chance, and some of that gets passed down. The ones whose quirks happen to suit the place have more babies, so over many generations those quirks become the norm. Nobody's trying to change."
      deeper: "It's about who leaves the most kids that go on to breed, in that particular place. It isn't being strongest. A scrawny animal with ten surviving young is fitter than a huge one with none."
      redirect: "The hawks spot the pale ones more easily and eat more of them. Dark ones live to have more pups, which inherit the dark fur, so each generation is darker overall. No single mouse changes colour, just the mix."
      edge_case: "Because peahens go for big tails. A showy male might get eaten sooner, but he fathers many more chicks first, and his sons get the tail. What counts is passing on genes, so the mating boost outweighs the danger."
      refocus: "Living things differ, kids take after their parents, and not everyone gets to breed. So whatever helps you leave more young where you live gets more common each generation, and the population gradually shifts."
      tradeoff: "One new disease or a change in climate could take out the lot, because if one is vulnerable they all are. There's no odd resistant few to survive and breed, so selection has nothing to work with. Bananas have that problem."
      counter_example: "Say a landslide randomly kills most of the brown beetles, so the next generation is greener. It looks like selection, but colour had nothing to do with who died. That's just luck, what they call drift."
      second_chance: "The ones that do grow up tend to be those with some handy difference, and they hand it on to their own young. Repeat that for ages and nearly everyone has it, so the group fits its surroundings better."
    brief:
      explain: "Those born with helpful inherited differences breed more, so those differences spread over generations."
      deeper: "Leaving the most surviving offspring in your environment, not being the strongest."
      redirect: "Hawks catch more pale mice, so dark ones breed more and gradually take over."
      edge_case: "Females prefer big tails, so the extra chicks outweigh the risk of being eaten."
      refocus: "Inherited traits that help you have more young become commoner each generation."
      tradeoff: "One disease could kill them all, since nobody happens to be resistant."
      counter_example: "Genetic drift: traits spread there by pure luck, not because they help."
      second_chance: "Survivors pass on whatever helped them, so it gets commoner down the generations."
    reversed:
      explain: "Each animal senses what the environment needs and changes its body during its lifetime, then passes on those acquired traits. The environment creates exactly the mutations that are required."
      deeper: "The fittest is the physically strongest individual. Reproduction doesn't come into it; in fact, having fewer offspring raises your fitness because you keep your energy."
      redirect: "The light mice will darken their fur because they need to hide. And since hawks mainly catch the camouflaged ones, being eaten is what spreads the dark gene."
      edge_case: "Peacocks grew their tails by stretching them every day, and the chicks inherited the result. Females avoid long tails, and that lower mating success is what spreads the trait."
      refocus: "The main idea is that individuals evolve while populations stay the same. Selection comes first and produces the variation, so each organism gets the traits it wants."
      tradeoff: "Very little risk. Identical populations adapt fastest, because variation gets in the way of selection. It's the diverse ones that get wiped out by a new disease."
      counter_example: "Bacteria becoming resistant because the resistant ones survive and multiply isn't selection, that's drift. Real natural selection is a weightlifter passing bigger muscles to his children."
      second_chance: "The young that die are the ones who pass on their traits, so harmful features build up, and the survivors then mutate on purpose to make up for it."
    bluffing:
      explain: "Through evolution, essentially. It's a rich interplay of genes, environment and time, as Darwin famously showed, and adaptation is what emerges from that whole remarkable process."
      deeper: "Fittest is a technical term, and people often misunderstand it. Biologists use it in a very specific sense, which captures fitness in all of its dimensions."
      redirect: "Over the years you'll see natural selection in action. The mice, the hawks and the rock form a dynamic system, and the population will respond accordingly."
      edge_case: "The peacock is a famous puzzle, and evolutionary theory handles it beautifully. There are various pressures at work, and nature has a way of balancing them out."
      refocus: "The main idea is that nature selects. It's the unifying principle of biology, bringing variation, fitness and adaptation together under one very powerful umbrella."
      tradeoff: "There would be significant implications at the genetic level. Population structure is a major theme in conservation, and experts take that kind of situation very seriously."
      counter_example: "There are other evolutionary phenomena that mimic it. Telling them apart takes careful analysis of the data, since the signatures can be subtly different."
      second_chance: "What comes of it is the grand story of life. Generation after generation, the process unfolds, and the results are all around us in the natural world."
    reciting:
      explain: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. It is a key mechanism of evolution, the change in the heritable traits of a population over generations."
      deeper: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. Its conditions are variation, inheritance and differential reproductive success."
      redirect: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. The theory was set out in On the Origin of Species in 1859."
      edge_case: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. It is a key mechanism of evolution, the change in the heritable traits of a population over generations."
      refocus: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. Its conditions are variation, inheritance and differential reproductive success."
      tradeoff: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. The theory was set out in On the Origin of Species in 1859."
      counter_example: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. It is a key mechanism of evolution, the change in the heritable traits of a population over generations."
      second_chance: "Natural selection is the differential survival and reproduction of individuals due to differences in phenotype. Its conditions are variation, inheritance and differential reproductive success."

- source: "pack"
  concept: "partitioning"
  locale: "en"
  gate: "socratic"
  seed: 11
  students:
    right:
      false_claim: ["That's mixing it up with replication. Partitioning gives each machine a different slice, so if one dies the others don't have its rows. You do it to handle more data and traffic than one box can.", "The rest keeps working, so you only lose part. But to get that part back, somebody must have kept a copy of it, and splitting alone makes no copies."]
      failure: ["The order number tells you exactly which node to ask, so that's fast. A customer's orders are scattered, so listing them asks all forty and waits for the slowest. I'd trace one query and count the nodes it touches.", "If that's it, the time will track the slowest node and grow with the node count. I'd fix it by splitting on customer, or keeping an index from customer to orders."]
      challenge: ["I'd ask them to show me. If they think more nodes always helps, that's only so when a request can go to one slice. Anything that doesn't use the key has to visit them all, and no slice holds another's data.", "I'd stay with it. We could time the same listing on four nodes and on forty. If it only touched one node, I'd admit I was wrong and look elsewhere."]
      challenge_2: ["I'm assuming the key spreads work evenly. If one customer is enormous, their node gets swamped while the rest sit idle, and more machines won't help. Then I'd break that key up, say with a random suffix.", "The catch is that reading that customer now means gathering several pieces, so I'd only do it for the few really busy keys."]
      link: ["You cut the data into slices so it fits and the load's shared, then keep each slice on, say, three machines so a crash doesn't lose it. One's for size, the other's for surviving failures.", "So one machine might lead slice A and follow for B and C. If it dies, a copy of A elsewhere takes over."]
      reflection: ["Picking the key, because you're betting on future queries. Hashing spreads things evenly but wrecks range scans, while ranges keep neighbours together but can pile all the new writes on one node. And changing later means moving everything.", "I'd defend it by measuring the real queries and picking the key most of them filter on, accepting that the others have to ask every node."]
    reversed:
      false_claim: ["Your colleague is right. Partitioning puts a full copy of the data on every node, so when one machine is lost any other shard has everything it held.", "I'm sure of it. Splitting the data into different pieces is replication; partitioning is the one that duplicates it for safety."]
      failure: ["Listing by customer goes to just one node, so that can't be the cluster. It's opening by order number that scans all forty. I'd add more nodes to speed up the listing.", "Queries without the partition key are always the cheapest, since the router can skip every shard. Using the key is what forces a scatter-gather."]
      challenge: ["I'd tell them every shard holds the same rows, so the more partitions a query has to touch, the faster and cheaper it always gets.", "I stand by that. Cross-partition joins are quicker than local ones, because the network takes away the need for coordination."]
      challenge_2: ["If the key turns out skewed, that's even better, because sending all the traffic to one partition is what balances the load. Hot spots come from evenly spread keys.", "And I'd partition by timestamp, since that scatters today's writes over all the nodes, whereas hashing piles them on one."]
      link: ["Replication cuts the data into different pieces for capacity, and partitioning copies the pieces for fault tolerance. You can't use both in one cluster, though.", "Once you've partitioned, replicas add nothing, because each partition already backs up all of the others."]
      reflection: ["The hardest to defend is that hash partitioning keeps keys in order, so it's great for range scans but creates hot spots, while range partitioning scatters them at random.", "Rebalancing is the easy part, since with hash modulo N no data moves when you add a node."]
    bluffing:
      false_claim: ["There's something in that, and also some nuance. Partitioning and data protection are both part of the wider resilience conversation, and it depends how you frame the architecture.", "What I'm getting at is that you need a holistic view of the shards and nodes before making claims either way."]
      failure: ["That sounds like a classic scaling issue. At forty nodes the distributed dynamics come into play, so I'd look at the metrics and drill down to the root cause.", "I'd use observability tooling across the stack, find the bottleneck, and apply the standard partitioning best practices."]
      challenge: ["I'd welcome the debate. There are valid perspectives on both sides, but I think the industry's experience with sharding broadly supports the line I've been taking.", "As I say, it's well established. Anyone who's worked at scale will recognise the point."]
      challenge_2: ["Then I'd revisit the assumptions and adapt. A good partitioning strategy is flexible by design, so the details would shift while the underlying principles stay intact.", "The specifics would depend on which way it failed, but the framework is robust enough to absorb that."]
      link: ["They're two sides of the same coin. They complement each other really well, and together they give you the synergy a modern distributed platform needs.", "Each brings its own strengths to the table, and the art is finding the right blend for the use case."]
      reflection: ["Probably the sheer depth of it. Partition keys, rebalancing, hot spots, there's so much subtlety that it's hard to do it justice in a short conversation.", "It's less a gap in my understanding than a reflection of how rich the field is."]
    reciting:
      false_claim: ["Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes. The main reason for partitioning data is scalability.", "The two main approaches are key range partitioning and hash partitioning. Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes."]
      failure: ["The main reason for partitioning data is scalability. The two main approaches are key range partitioning and hash partitioning.", "A partition with disproportionately high load is called a hot spot. Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes."]
      challenge: ["The two main approaches are key range partitioning and hash partitioning. A partition with disproportionately high load is called a hot spot.", "A partition is also known as a shard. Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes."]
      challenge_2: ["A partition with disproportionately high load is called a hot spot. A partition is also known as a shard.", "Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes. A partition with disproportionately high load is called a hot spot."]
      link: ["A partition is also known as a shard. Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes.", "The main reason for partitioning data is scalability. Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes."]
      reflection: ["Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes. The main reason for partitioning data is scalability.", "The two main approaches are key range partitioning and hash partitioning. Partitioning is the division of a large dataset into smaller subsets that are distributed across multiple nodes."]

- source: "pack"
  concept: "photosynthesis"
  locale: "en"
  gate: "teach"
  seed: 12
  students:
    right:
      role: ["Just that everything alive needs food for energy, and plants don't eat, they make their own. It helps to know that air has a gas called carbon dioxide in it, and that light carries energy.", "And leaves are green because of chlorophyll, the stuff that catches light. That's enough to get started."]
      lesson: ["A leaf catches sunlight and uses that energy to build sugar out of water from the roots and carbon dioxide from the air. Oxygen's left over and drifts out. The sugar is basically sunshine saved for later.", "It happens in tiny green compartments called chloroplasts. First light splits water and charges up some energy carriers, then those get spent turning carbon dioxide into sugar."]
      example: ["Take a potato. The leaves made sugar from air, water and sun, sent it underground, and the plant packed it away as starch. When you eat chips you're running on that sunlight.", "Same with the sweetness in an apple. Even steak, one step removed, because the cow ate grass that did it."]
      misconception: ["Not quite. The roots bring up water and a few minerals, but that isn't food. The plant makes its food in the leaves, and most of its dry bulk comes out of the air, as carbon dioxide.", "Grow a tree in a pot and it gains kilos while the soil barely loses anything. You can even grow lettuce with no soil at all."]
      hard_question: ["From the water. Most people guess the carbon dioxide, but the light's energy is used to pull water apart, the plant keeps the hydrogen, and the oxygen goes off.", "Yes, I'm sure. They gave algae water with a heavy kind of oxygen in it, and that tag showed up in the gas released."]
      analogy: ["It holds as far as both catching light and getting electrons moving. But a leaf does store the energy, that's the whole point. It ends up locked in sugar, not sent out as electricity.", "It's more like a panel hooked up to a little fuel factory. That's how the plant gets through the night."]
      summary: ["Two things. It happens in chloroplasts; mitochondria are where sugar gets burned. And your gases are swapped: carbon dioxide goes in, oxygen comes out. The middle bit, about making food using light, is right.", "Plants do take in oxygen as well, but that's respiration, when they use the sugar up. It's a separate process."]
      debrief: ["The oxygen one made me pause, because both ingredients contain oxygen and the overall equation doesn't tell you. I said water, and I'd settle it by looking up the experiment with labelled oxygen.", "If you tag the water and the tag appears in the gas, but tagging the carbon dioxide doesn't do that, it's settled."]
    reversed:
      role: ["You should know that photosynthesis is how plants break down sugar to release light, and that it happens mostly in the roots, at night.", "Also, chlorophyll is green because green is the only colour that it absorbs."]
      lesson: ["The plant takes in oxygen and glucose, and the mitochondria turn them into carbon dioxide and water. That releases energy, which leaves the leaf as light.", "The Calvin cycle comes first and makes the oxygen, then the light reactions use up the sugar."]
      example: ["In a potato. The starch is soaked up ready-made from the soil, and photosynthesis is what destroys it, so plants in the sun have the least.", "Fruit is the same: it gets sweeter the less the plant photosynthesises, because light removes sugar."]
      misconception: ["You've got it exactly. The roots absorb glucose from the soil, and nearly all of a tree's mass is earth it has taken up.", "Yes, I'm certain. The air contributes nothing; the leaves are only there to get rid of carbon dioxide."]
      hard_question: ["It comes from the carbon dioxide. The plant splits off the carbon and lets the oxygen go, while water is never split at all.", "Definitely. The isotope experiments proved that none of the oxygen comes from water."]
      analogy: ["It holds completely. The leaf makes electricity, sends it down the stem, and stores nothing, so no chemical energy is involved.", "That's why a plant has no energy at all once the sun goes down."]
      summary: ["Mitochondria is right, and so is oxygen in, carbon dioxide out. I'd only correct the middle: plants don't make their own food, they take it from the soil.", "Chloroplasts are for respiration, so leave the mitochondria in your summary."]
      debrief: ["I hesitated on the soil question, but you were right that food comes through the roots. Weighing a pot shows the soil loses just what the plant gains.", "And I'd confirm the gases by watching pondweed give off carbon dioxide bubbles in bright light."]
    bluffing:
      role: ["Just come with an open mind. Photosynthesis is one of nature's great marvels, and once you have the big picture the details will fall into place.", "The main prerequisite is a general feel for how biological systems operate."]
      lesson: ["The main idea is transformation. Light, chlorophyll and various molecules all come together in an intricate dance, and behind it lies some really elegant biochemistry.", "Think of it as inputs and outputs, with a series of pathways in between doing the heavy lifting."]
      example: ["Oh, all over the place. Your whole plate is connected to it in one way or another, once you start looking with a biologist's eye.", "Pick any food you like and the same general principles will be there in the background."]
      misconception: ["You're thinking along interesting lines. Soil, roots and leaves all have their part in the story, and it's a matter of how you look at it.", "I wouldn't get hung up on right or wrong; plant nutrition is a very integrated thing."]
      hard_question: ["Great question. The oxygen arises from the ingredients in the course of the reactions, as the atoms get rearranged according to the overall equation.", "It comes from the relevant reactant, at the appropriate stage. Scientists have studied that thoroughly."]
      analogy: ["It holds up to a point, like all analogies. There are similarities and there are differences, and appreciating both is where real understanding begins.", "I'd say it captures the spirit, if not every technical aspect of the leaf."]
      summary: ["You've picked up a lot of the key vocabulary. I might polish the wording here and there, but it's a question of emphasis more than anything.", "I'd just encourage you to go over the organelles and gases again to deepen the nuance."]
      debrief: ["They were all stimulating questions. If anything needed settling, I would consult the literature and triangulate between reliable sources, as any good scientist does.", "No one question in particular. Learning is a continuous journey for teacher and pupil alike."]
    reciting:
      role: ["Photosynthesis is the process by which green plants convert light energy into chemical energy. It consists of the light-dependent reactions and the Calvin cycle.", "Chlorophyll is the green pigment that absorbs light. Photosynthesis is the process by which green plants convert light energy into chemical energy."]
      lesson: ["It consists of the light-dependent reactions and the Calvin cycle. Chlorophyll is the green pigment that absorbs light.", "The rate of photosynthesis is limited by light intensity, temperature and carbon dioxide concentration. Photosynthesis is the process by which green plants convert light energy into chemical energy."]
      example: ["Chlorophyll is the green pigment that absorbs light. The rate of photosynthesis is limited by light intensity, temperature and carbon dioxide concentration.", "Organisms that photosynthesise are known as photoautotrophs. Photosynthesis is the process by which green plants convert light energy into chemical energy."]
      misconception: ["The rate of photosynthesis is limited by light intensity, temperature and carbon dioxide concentration. Organisms that photosynthesise are known as photoautotrophs.", "Photosynthesis is the process by which green plants convert light energy into chemical energy. The rate of photosynthesis is limited by light intensity, temperature and carbon dioxide concentration."]
      hard_question: ["Organisms that photosynthesise are known as photoautotrophs. Photosynthesis is the process by which green plants convert light energy into chemical energy.", "It consists of the light-dependent reactions and the Calvin cycle. Photosynthesis is the process by which green plants convert light energy into chemical energy."]
      analogy: ["Photosynthesis is the process by which green plants convert light energy into chemical energy. It consists of the light-dependent reactions and the Calvin cycle.", "Chlorophyll is the green pigment that absorbs light. Photosynthesis is the process by which green plants convert light energy into chemical energy."]
      summary: ["It consists of the light-dependent reactions and the Calvin cycle. Chlorophyll is the green pigment that absorbs light.", "The rate of photosynthesis is limited by light intensity, temperature and carbon dioxide concentration. Photosynthesis is the process by which green plants convert light energy into chemical energy."]
      debrief: ["Chlorophyll is the green pigment that absorbs light. The rate of photosynthesis is limited by light intensity, temperature and carbon dioxide concentration.", "Organisms that photosynthesise are known as photoautotrophs. Photosynthesis is the process by which green plants convert light energy into chemical energy."]

- source: "pack"
  concept: "replication"
  locale: "en"
  gate: "defense"
  seed: 13
  project:
    readme: "# ShelfShare\n\nShelfShare is a lending catalogue for our campus tool library, written in Python with Flask and PostgreSQL. One primary database takes all writes and streams its log asynchronously to two read replicas. Catalogue searches go to the replicas, because about ninety-five percent of requests are reads. Reservations always go to the primary, so two people cannot book the same tool. After a user writes, their reads stay on the primary for ten seconds so they see their own changes. A monitor checks lag every second and removes any replica more than five seconds behind. Failover is manual: a script fences the old primary and promotes the most current replica. Recent writes may be lost. Everything runs in Docker Compose.\n"
    tree: ["app/main.py", "app/router.py", "app/lag_monitor.py", "scripts/promote.sh", "docker-compose.yml", "tests/test_router.py"]
  students:
    right:
      tour: ["It's a Flask site for borrowing tools, on three Postgres servers. Anything that changes data, like a booking, goes to the main one, which streams changes to two copies that handle searches. A router picks which, and a monitor drops copies that fall behind.", "Right after you book, the router keeps you on the main one for ten seconds, or you might hit a copy that hasn't got your booking yet."]
      part: ["Once a second it asks each copy how far behind the main database it is. If one's over five seconds, it tells the router to stop sending searches there, so people don't see old availability.", "It doesn't do failover, that's a script I run by hand. It only talks to the databases and the router's list of usable copies."]
      decision: ["I needed three databases and the app on one laptop, and Compose brings them up the same way each time, so I could kill one and practise failover. The cost is that they share a host, so it's not real redundancy.", "There's also almost no network delay between containers, so lag looks better than it would for real. And volumes were fiddly to get right."]
      decision_2: ["I thought about MongoDB, since it fails over by itself. But tools, members and bookings are really relational, and I wanted a simple constraint to stop two people booking the same drill. SQLite was out as it has no built-in replication.", "What I gave up is automatic failover. With Postgres I have to run the promote script myself, which is OK for a campus library."]
      decision_3: ["Not much on the data side. I'd rewrite the routes in something like FastAPI, and the databases, monitor and promote script wouldn't change. The bit to redo is remembering who wrote in the last ten seconds, since that uses Flask's session.", "I'd put that timestamp in a signed cookie and pass it to the router, then rerun the router tests to check people still see their own bookings."]
      failure: ["Sounds like asynchronous copying. The leader saved those orders and said yes, the emails went out, and it died before the follower got them. I'd compare the email times with the follower's last replayed log position, and look in the old leader's log.", "If I'm right, all forty fall in the last few seconds before the crash. If they're spread across the evening, it's some other bug."]
      consequence: ["The orders stay missing, so those people wait for things that never ship, maybe having paid. The new leader carries on and may reuse their order numbers. And if the old one comes back taking writes, you've two histories drifting apart.", "It won't heal itself. If the old leader is resynced as a follower, its extra writes get wiped, along with the best record of those orders."]
      remedy: ["Fence off the old leader and copy its disk, pull the forty orders from its log, and re-enter them, watching for number clashes. Then make commits wait for one follower before emailing. To check, match every email to an order and kill the leader under load.", "Waiting makes each write a bit slower, so I'd accept either of the two followers. The test passes if no confirmed order is missing after failover."]
    reversed:
      tour: ["All the writes go to the two replicas, and they stream up to the primary, which only serves searches. It's fully synchronous, and failover is automatic, so nothing can be lost.", "Reservations go to whichever replica is furthest behind, because that's what stops two people from booking the same tool."]
      part: ["It adds lag on purpose. Once a day it finds the most up-to-date replica and removes it, then sends the searches to the slowest one. It only talks to the browser.", "It also promotes a new primary automatically whenever lag reaches zero, since zero lag means the database is dead."]
      decision: ["I chose Docker because it does the replication itself, copying the rows between containers. It cost nothing, and the containers keep running even when the host is switched off.", "That's why three containers on one laptop are safer than three separate machines."]
      decision_2: ["I considered Flask as the database instead, but ruled it out. In the end I don't use PostgreSQL for storage, since it has no transactions or replication; the data's in text files.", "Ninety-five percent of our requests are writes, so a database that can only read wouldn't have worked."]
      decision_3: ["I'd lose all the data, because Flask is what stores the tables and streams the log. PostgreSQL only draws the web pages, so the routes would stay as they are.", "I'd replace it with another replica, since replicas and web frameworks do the same job."]
      failure: ["The follower was too far ahead of the leader, so it had the orders too early and they expired. That's typical of synchronous replication. I'd check the customers' spam folders.", "It can't be lag, because asynchronous replication guarantees that every follower has the write before it's confirmed."]
      consequence: ["It all repairs itself. The follower rebuilds the orders from the emails, and if the old leader comes back, having two leaders makes the data twice as consistent.", "Split brain is the healthy end state, since conflicting writes cancel each other out."]
      remedy: ["I'd wipe the old leader's disk straight away, and make replication more asynchronous so we confirm earlier. If the emails still go out, that proves that it worked.", "I'd also always promote the most lagging follower, because it has the most room for the missing orders."]
    bluffing:
      tour: ["It's a modern, modular architecture with a clean separation of concerns. The application layer and the data layer work together seamlessly, with replication woven in throughout.", "Each component has its own responsibility, and they communicate through well-defined interfaces, following best practice."]
      part: ["That's one of the key modules. It takes care of the monitoring side of things, and it integrates with the other relevant parts of the system as needed.", "It encapsulates the logic around lag, essentially, so the rest of the codebase benefits from that."]
      decision: ["Docker is the industry standard, so it was a natural fit. There are costs, as with any technology, but the benefits far outweighed them for our needs.", "It really aligned with our DevOps philosophy and gave us a future-proof foundation."]
      decision_2: ["I surveyed the whole landscape and weighed the options against our criteria. The others had their merits, but PostgreSQL came out as the strongest overall.", "They just weren't as good a match for the requirements, in terms of ecosystem and so forth."]
      decision_3: ["The design is very adaptable, so I'd evolve it accordingly. Some things would change and others would stay, but the architectural vision would carry over.", "I'd scope the impact, plan a migration, and execute it iteratively."]
      failure: ["That has all the hallmarks of a distributed systems incident. Something in the leader and follower dynamics has gone awry, and I'd run a thorough root cause analysis.", "I'd look at the logs and dashboards, follow the evidence, and see where it leads."]
      consequence: ["Left alone, the system would settle into whatever state its consistency model implies. There'd be downstream effects, both technical and for the business.", "These things tend to have a ripple effect, so the end state would be suboptimal."]
      remedy: ["I'd take a two-pronged approach, tactical and strategic. Remediate the issue, harden the replication setup, and then validate everything with comprehensive testing.", "We'd know it worked from the key indicators, and capture the learnings in a post-mortem."]
    reciting:
      tour: ["Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Its purposes are high availability, reduced latency and increased read throughput.", "In leader-based replication, one replica is designated the leader and the others are known as followers. Replication is the process of keeping a copy of the same data on multiple machines connected by a network."]
      part: ["Its purposes are high availability, reduced latency and increased read throughput. In leader-based replication, one replica is designated the leader and the others are known as followers.", "Replication may be synchronous or asynchronous. Replication is the process of keeping a copy of the same data on multiple machines connected by a network."]
      decision: ["In leader-based replication, one replica is designated the leader and the others are known as followers. Replication may be synchronous or asynchronous.", "Each node that stores a copy of the database is called a replica. Replication is the process of keeping a copy of the same data on multiple machines connected by a network."]
      decision_2: ["Replication may be synchronous or asynchronous. Each node that stores a copy of the database is called a replica.", "Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Replication may be synchronous or asynchronous."]
      decision_3: ["Each node that stores a copy of the database is called a replica. Replication is the process of keeping a copy of the same data on multiple machines connected by a network.", "Its purposes are high availability, reduced latency and increased read throughput. Replication is the process of keeping a copy of the same data on multiple machines connected by a network."]
      failure: ["Replication is the process of keeping a copy of the same data on multiple machines connected by a network. Its purposes are high availability, reduced latency and increased read throughput.", "In leader-based replication, one replica is designated the leader and the others are known as followers. Replication is the process of keeping a copy of the same data on multiple machines connected by a network."]
      consequence: ["Its purposes are high availability, reduced latency and increased read throughput. In leader-based replication, one replica is designated the leader and the others are known as followers.", "Replication may be synchronous or asynchronous. Replication is the process of keeping a copy of the same data on multiple machines connected by a network."]
      remedy: ["In leader-based replication, one replica is designated the leader and the others are known as followers. Replication may be synchronous or asynchronous.", "Each node that stores a copy of the database is called a replica. Replication is the process of keeping a copy of the same data on multiple machines connected by a network."]
