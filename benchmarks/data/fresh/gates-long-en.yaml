# Model-written and model-labelled, without sight of the examiner.
- source: pack
  concept: consensus
  locale: en
  gate: socratic
  seed: 31
  students:
    right:
      false_claim:
        - "No, that'd be awful, one dead machine and you could never write again. You only need more than half, so three out of five. It's safe because any two groups of three share somebody, so whoever wins the next election has had to get past a node holding that write."
        - "And that node won't vote for anyone whose log is behind its own, so the write can't get dropped. The other two do get it eventually, the leader keeps retrying. It just doesn't hang around for them before telling the client yes."
      failure:
        - "Well, they've made it jumpy. The leader checks in every hundred milliseconds, but some followers now give up after eighty. So they decide a perfectly healthy leader is dead, call a vote, and nothing gets written meanwhile. I'd look for the term number shooting up in the logs with no restarts."
        - "Then I'd put the timeout back to a second and see if the term stops moving. Even a follower that draws 160 only needs one slightly late heartbeat. You want room to miss several in a row before anybody panics."
      challenge:
        - "If they're saying shorter is better, sure, you spot a real crash sooner. But you can't wait less than the gap between heartbeats, because then ordinary silence looks like a crash. They saved a second on something rare and bought outages all day. Want it faster? Shorten the heartbeat too."
        - "I'd offer them, say, a heartbeat every thirty and a timeout of three to six hundred, if the network's up to it. Run both configs under the same load and count elections. If theirs has no more than mine, I'll buy lunch."
      challenge_2:
        - "I'm assuming the timeout is what's firing too early. If I put it back and leaders still flip, then heartbeats are really getting lost or held up, so dropped packets, or the leader freezing on a slow disk. Then I'd stop fiddling with the config and measure when they actually arrive."
        - "I'd line up the election times against pauses on the leader and packet loss on each link. If it's always the same node calling the vote, suspect its connection. Either way committed writes are fine, it still takes a majority. What you're losing is progress."
      link:
        - "Plain replication copies whatever the leader says, which is fine until the leader vanishes. Who takes over? You can get two machines both thinking they're in charge. Consensus makes them win a majority vote, one winner per term, and the winner has to have everything that was already committed."
        - "Say the network splits two and three, with the old leader on the small side. It can still believe it's boss, but it can't get three copies, so nothing commits there. When the link's back it sees a higher term and steps down. The price is waiting for those acknowledgements."
      reflection:
        - "Changing who's in the cluster while it's running. My whole argument is that majorities overlap, and if you're going from three nodes to five, a majority of which lot? I know there's a stage where you need both, but I couldn't walk you through a crash in the middle of it."
        - "I can tell because I can draw an ordinary election from memory, and with this I just say the name and hope. I'd sketch old and new members on paper, kill the leader at each step, try to get two leaders, then compare with the Raft paper."
    reversed:
      false_claim:
        - "Your colleague is right. Raft commits an entry only when every node has acknowledged it, that's what consensus means. A majority wouldn't be safe, because two majorities can be completely separate and commit different values."
        - "Yes, all five out of five. If one follower is down the leader holds the commit until it returns, and that unanimity is exactly what makes Raft fault tolerant."
      failure:
        - "The election timeout is still too long. It's how long a leader is allowed to hold office, and the followers send heartbeats to end its term. With the timeout reaching above the heartbeat interval they get the chance to. I'd check that the term number is going down."
        - "The rule is that the timeout must sit well below the heartbeat interval. I'd fix it at twenty milliseconds on every node, no randomness, since random timeouts are what cause split votes."
      challenge:
        - "I'd tell them a longer timeout means more elections, since followers have more time to become candidates. Short timeouts keep a leader stable. The old setting of one to two seconds was the dangerous one."
        - "And frequent elections help throughput anyway, because writes are committed during the election. It's while one leader stays in place that the log stalls."
      challenge_2:
        - "I assumed a fast network. If it's slow, I'd cut the election timeout further and send heartbeats less often to compensate. Raft gives up safety under delay so that it can always stay live."
        - "So with enough delay, committed entries get overwritten, but the cluster never stops taking writes. Even a single isolated node carries on committing."
      link:
        - "Consensus lets you have several leaders in the same term. Leader replication already rules out split brain by itself, so what consensus adds is that both sides of a partition can keep committing."
        - "Afterwards the node with the oldest log wins the election, and the lower term overrides the higher. It's also quicker, because you no longer wait for any round trips."
      reflection:
        - "Probably that adding nodes makes it less tolerant of crashes, since all of them must acknowledge. People find it surprising, but that's why even-sized clusters are recommended. I'm solid on the mechanics."
        - "The other one is that Raft copes with nodes that lie but not with nodes that crash. It's hard to explain, but I don't have any doubt about it."
    bluffing:
      false_claim:
        - "It's an interesting way to put it, and I think it depends on what we mean by committed. There's a whole spectrum of guarantees in Raft, and the nodes, the log and the quorum all play into that."
        - "I wouldn't call it right or wrong as such. It really comes down to the consistency semantics of the deployment and the trade-offs you're comfortable with."
      failure:
        - "This looks like a classic case of cluster dynamics. You have heartbeats, timeouts and elections all interacting, and tuning can have knock-on effects. I'd take a holistic look at the observability and work towards a root cause."
        - "The configuration is certainly part of the picture. I'd go through the relevant metrics and make sure the parameters are aligned with best practice."
      challenge:
        - "I'd say there's merit on both sides. Distributed systems are all about trade-offs, and reasonable engineers land in different places on liveness and stability depending on their context."
        - "I'd try to get us aligned on the requirements first, and let the appropriate timing strategy follow naturally from that conversation."
      challenge_2:
        - "Then the analysis would shift accordingly. Assumptions are fundamental in consensus, so you'd revisit the failure model and adapt the approach to the new reality."
        - "Some parts would change and others would carry over. The important thing is keeping the overall reasoning robust across the different scenarios."
      link:
        - "It adds a whole extra layer of coordination. Replication and consensus are closely related, and when you bring them together you get a much more mature story around leadership and guarantees."
        - "It's really about the properties you get at system level. They complement each other, each one addressing its own side of the distributed problem."
      reflection:
        - "I'd say the subtleties, really. Consensus is a deep field with lots of edge cases, and there's always more to learn, although I'm comfortable with the big picture."
        - "It's hard to single out one part because they're so interconnected. I'd keep engaging with the literature and deepen my understanding generally."
    reciting:
      false_claim:
        - "Consensus lets several nodes agree on one value, or on one order of operations, even though some of them fail or messages are delayed."
        - "Raft is a consensus algorithm for managing a replicated log. It was designed to be easy to understand."
      failure:
        - "In Raft, each node is in one of three states: leader, follower or candidate. Consensus lets several nodes agree on one value, even though some of them fail or messages are delayed."
        - "Raft divides the problem into leader election, log replication and safety."
      challenge:
        - "Consensus lets several nodes agree on one value, or on one order of operations. It is a fundamental problem in distributed computing."
        - "The properties of consensus are agreement, validity and termination."
      challenge_2:
        - "Well-known consensus algorithms include Paxos and Raft. They let several nodes agree even though some of them fail or messages are delayed."
        - "As the notes say, consensus lets several nodes agree on one value, or on one order of operations."
      link:
        - "Replication means keeping copies of the same data on several machines. Consensus lets several nodes agree on one value, or on one order of operations, even though some of them fail or messages are delayed."
        - "A replicated state machine is a set of servers that execute the same commands in the same order."
      reflection:
        - "Consensus is one of the most important problems in distributed systems. It lets several nodes agree on one value, or on one order of operations."
        - "Even though some of them fail or messages are delayed. That is the definition of consensus."
- source: pack
  concept: natural-selection
  locale: en
  gate: teach
  seed: 32
  students:
    right:
      role:
        - "Oh good, interrupt away! You only need things you've already noticed. Puppies in a litter aren't all alike, kids take after their parents, and in the wild loads of babies never make it. Hang on to those three and I'll show you how they change a whole species, with nobody planning it."
        - "One word I'll keep using is population, which is just all the rabbits, say, living and breeding in one place. That's the thing to watch, not any one rabbit. We'll do the idea, then a real case, then you tell it back to me."
      lesson:
        - "So, picture beetles on brown bark, some green, some brown, just born that way. Birds spot the green ones, poor things, so the brown ones have more babies, and the babies are brown too. Next year, more brown. Keep going and nearly everyone's brown, and not one beetle ever changed colour!"
        - "The differences come from little copying slips in the genes, pure chance. Who gets eaten isn't pure chance, though. And it has to be passed on, if I painted a beetle brown it'd do nothing for its kids. Oh, and put them on leaves and green wins instead."
      example:
        - "Ooh, the peppered moths in England. They were mostly pale, then factory soot blackened the trees, and birds picked off the pale ones. In about fifty years nearly all the moths round Manchester were dark. And the lovely bit is, once the air got cleaned up, the pale ones came back."
        - "The soot didn't stain them, mind, dark is a gene they inherit. People actually released both kinds and counted which got eaten. Same story in hospitals: the antibiotic kills most of the bacteria, the few that already resist it multiply, and then the drug's no good."
      misconception:
        - "Ah, no, but everybody thinks that at first! A pale moth is pale until the day it dies, however much it'd like to be dark. It just has babies or it doesn't. What changes is the mix, how many dark to how many pale, from one generation to the next."
        - "You can change in your life, sure, I could go to the gym and get huge, but my baby wouldn't come out with biceps. And there's no in order to, nobody's trying. Think of a sieve: the pebbles don't shrink, you just end up with different ones left."
      hard_question:
        - "Oh, that one bothered Darwin too! The trick is the queen's their mum, so they share lots of genes with her other babies. A worker helps raise sisters who become queens, and those carry copies of the same genes for helping. So the genes get passed on, just sideways, through family."
        - "It pays as long as helping gets more copies of your genes out there than going it alone would, and one bee on her own wouldn't get far. So you'd expect it among close relatives, not strangers. Kin selection, it's called. Nobody's being noble for the species."
      analogy:
        - "Hmm, halfway. You do get small changes piling up, with what works being kept. But an engineer has a goal and can start over, and here there's nobody, no plan, only tweaks to what's already there. And it's never perfect, just good enough for now. Look at our bad backs!"
        - "My favourite is the giraffe, it has a nerve that goes all the way down the neck and back up to reach the throat. Any engineer would reroute that. And the target moves, too, dark was great for the moths right up until the trees got clean."
      summary:
        - "Darwin and Wallace, yes, keep that. Two fixes, though. Mutations don't come because you need them, they happen by chance, useful or not, and the surroundings sort them afterwards. And it's not the biggest and strongest, it's whoever leaves the most young in that place. Could be the little one that hides."
        - "Think of our moths. The odd dark one turned up whether there was soot or not, and just got eaten on clean trees. And it won without being any stronger. In a famine being big can actually kill you, because you need so much more food."
      debrief:
        - "The bees, honestly. I said sisters share lots of genes and hurried on, because I remember three quarters, but queens mate with several males, and that must bring it down. So is it still enough? I'd look up Hamilton's rule and work it through with real hive numbers."
        - "I'd draw the family tree, once with one father and once with ten, and see what the sharing comes to. Then check whether workers first appeared in species whose queens mate only once. If they didn't, I told you a tidier story than I should have."
    reversed:
      role:
        - "The key thing to know is that individuals evolve and populations stay the same. The environment creates the traits an organism needs, and that's what we call selection pressure."
        - "Also keep in mind that adaptation comes first and variation comes afterwards. Once you have that order, the rest is easy."
      lesson:
        - "All the members of a species start out identical. The environment changes, each one mutates in the direction it needs, and passes on what it acquired. So the mutations are directed, and the selection is the random part."
        - "Inherited traits are the ones selection can't touch, because they're fixed. It works on what you gain in life through use and effort."
      example:
        - "The peppered moth. When soot darkened the trees, the pale moths took over, because birds could see them better. The dark ones turned themselves pale within their lifetime to keep up."
        - "Antibiotics are the same. The drug kills the resistant bacteria first and teaches the sensitive ones to mutate, so resistance never exists before treatment."
      misconception:
        - "You've got it perfectly. Each animal senses what its environment demands and evolves during its life to meet it. The giraffe stretches, its neck gene lengthens, and the calf inherits that."
        - "Yes, I'd stick with that. The individual is what evolves. Generations only matter for storing the change once it's been made."
      hard_question:
        - "Because fitness is about how long you survive, and offspring don't count. Workers have the highest fitness in the hive since they don't waste energy breeding. Kin selection says you help those least related to you."
        - "The fewer genes they share with the queen, the more it pays to help her. That's how selection looks after the good of the species."
      analogy:
        - "It holds all the way. Selection looks ahead, sees what the species will need and designs towards it. When the organism is perfect, evolution stops, as it has with sharks and humans."
        - "If anything it plans better than an engineer, because it can throw out a body plan and start from scratch whenever it likes."
      summary:
        - "Mutations appear when needed, correct, and the strongest and biggest always survives, that's what fittest means. I'd only fix the history: natural selection was Lamarck's theory, and Darwin argued against it."
        - "No, the other two are fine. Need causes the mutation, and size and strength decide who survives in any environment."
      debrief:
        - "None really. You understood straight away that animals evolve during their lives, which is the hard bit. The bees were simple, since reproduction doesn't enter into fitness."
        - "If I had to settle it I'd put one animal in the cold and watch it develop the mutation for thick fur. That's the standard experiment."
    bluffing:
      role:
        - "You should know that it's one of the really big ideas in biology, and it touches on everything. We'll be exploring a range of themes, so keep an open mind."
        - "Mostly it's a way of thinking. Once you have the evolutionary lens, the different concepts tend to fall into place."
      lesson:
        - "At its heart it's about the interplay between organisms and their environment. You have variation, fitness and adaptation all feeding into one another, and out of that dynamic you get the outcomes we see."
        - "Behind it there are various pressures and mechanisms operating at different levels. It's more of an emergent process than any single thing."
      example:
        - "Oh, there are many, it's very well documented. Researchers have seen it across all sorts of species and habitats, and the findings really speak for themselves."
        - "There are the classic studies in the field and also in the lab. I wouldn't want to single one out, as they all illustrate the same broad pattern."
      misconception:
        - "You're circling something important there. Adaptation is certainly part of the conversation, and how you frame it depends on the perspective and the scale you take."
        - "I'd say it's nuanced. There's a sense in which you could say that and a sense in which you might word it differently."
      hard_question:
        - "Great question. Bees are a fascinating case, and they show how rich the theory is. There are social and ecological dimensions that all factor into the evolutionary equation."
        - "It comes down to the complex dynamics of the hive. Biologists have developed quite sophisticated frameworks for that kind of situation."
      analogy:
        - "Like any analogy it has strengths and limitations. It captures some of the flavour of the process, while other aspects are maybe a bit more subtle."
        - "It holds up to a point, and where that point is depends on what you want the comparison to do for you."
      summary:
        - "You've touched on a lot of the key themes. I might polish the wording here and there, since mutation and survival are multifaceted, but it's a starting point."
        - "It's less about correcting one sentence and more about appreciating the wider context that all of them sit in."
      debrief:
        - "They were all thought-provoking in their own way. There's always some uncertainty in science, and I'd settle it by going deeper into the material."
        - "I wouldn't pick a particular one. It's more an ongoing process of reflecting and consulting the appropriate sources."
    reciting:
      role:
        - "Natural selection is the process by which heritable traits that help with surviving and reproducing in an environment become more common in a population, generation after generation."
        - "It is one of the basic mechanisms of evolution, along with mutation, migration and genetic drift."
      lesson:
        - "The main idea is that natural selection is the process by which heritable traits that help with surviving and reproducing in an environment become more common in a population, generation after generation."
        - "The theory was published by Charles Darwin in On the Origin of Species in 1859."
      example:
        - "Natural selection is observed in nature. Heritable traits that help with surviving and reproducing in an environment become more common in a population."
        - "Evidence for evolution comes from the fossil record, comparative anatomy and molecular biology."
      misconception:
        - "An adaptation is a characteristic that suits an organism to its environment. Natural selection is the process by which heritable traits that help with surviving and reproducing become more common."
        - "There are three types of natural selection: directional, stabilising and disruptive."
      hard_question:
        - "Heritable traits that help with surviving and reproducing in an environment become more common in a population, generation after generation."
        - "A species is a group of organisms that can interbreed and produce fertile offspring."
      analogy:
        - "Natural selection is a process. It is the process by which heritable traits that help with surviving and reproducing in an environment become more common in a population."
        - "It is often summarised by the phrase survival of the fittest."
      summary:
        - "In summary, natural selection is the process by which heritable traits that help with surviving and reproducing in an environment become more common in a population, generation after generation."
        - "A mutation is a change in the DNA sequence of an organism."
      debrief:
        - "Natural selection is the central concept of modern biology. Heritable traits become more common in a population, generation after generation."
        - "The notes define it as the process by which heritable traits that help with surviving and reproducing become more common."
- source: pack
  concept: partitioning
  locale: en
  gate: defense
  seed: 33
  project:
    readme: |
      # shardbox

      A small partitioned key-value store for my distributed systems course. It
      holds the listening history of a made-up music app across four Python
      processes, each with its own SQLite file.

      Keys are hashed by user id into 256 fixed partitions, and a table in the
      router maps each partition to a node. I chose this over hash mod N so that
      adding a node moves only some whole partitions instead of nearly every key.
      Within a partition, rows are sorted by user id and timestamp, so one user's
      recent plays come from a single node. Queries by song have to ask every node
      and merge the results.

      Rebalancing is started by hand. Writes to a partition pause while it is
      copied, then the router's table is updated.

      Known limits: there is no replication, the router is a single process, and
      one very active user can still overload a partition. Run bench/skew.py to
      see the load on each node under uniform and skewed traffic.
    tree:
      - README.md
      - shardbox/router.py
      - shardbox/partition_map.py
      - shardbox/node.py
      - shardbox/rebalance.py
      - bench/skew.py
      - tests/test_rebalance.py
  students:
    right:
      tour:
        - "Router, map, four nodes. A play comes in, router hashes the user id to one of 256 buckets. Map says who owns it. That node writes it to its own SQLite file. Separate script moves buckets when I add a node."
        - "Reads by user go the same way. One node, quick. Reads by song hit all four and the router merges. Slow, but rare. I picked the key for the common query."
      part:
        - "It's the lookup. Bucket number in, node out. Holds no plays. Router reads it on every request. Rebalancer changes it, only once a copy's finished. Nodes never see it."
        - "Order matters there. Flip the entry early and reads land on a node without the rows. A user's bucket never changes, only the bucket's owner. That's why growing is cheap."
      decision:
        - "No server to run. One file per node, so they really share nothing. Index on user and time for free. Cost: one writer at a time per file. And no queries across files, so I wrote the merge myself."
        - "Postgres would take concurrent writes. Four of those on a laptop wasn't worth it. No replication either. Lose a file, lose a quarter of the users. Fine for coursework, not for real."
      decision_2:
        - "Router first. One process, everything goes through it, so more nodes won't help. I'd run several. Cost: each has a copy of the map, and copies go stale during a move. Then add nodes and spread the buckets."
        - "So, version number on the map. Node refuses a bucket it no longer owns, router refetches. Extra hop, more code. Song queries get worse too, more nodes to wait for. I'd benchmark before any of it."
      decision_3:
        - "Hash mod number of nodes. Even spread, one line. Then I went from four nodes to five and about eighty percent of keys changed owner. Basically recopied everything. Switched to fixed buckets. Now about a fifth moves."
        - "Mistake was putting the node count in the formula. Change the count, nearly every remainder changes. Only ever tested with four, so I missed it. The rebalance test counts moved keys now."
      failure:
        - "Bad key. New events all carry today's date, so they all land on whoever owns today. Range rolls over, next node gets it. Check: plot writes per node, see if the switch lines up with the date boundaries."
        - "Also sample the keys hitting the busy node. Should all be current timestamps. If it switches at random times, or it's mostly reads, I'm wrong and I'd look for a heavy query."
      consequence:
        - "Doesn't fix itself. Eight machines, write capacity of one. Traffic grows, hot node queues up, writes time out, retries make it worse. Events arrive late or get dropped. Other seven sit on old data."
        - "Disks may even look balanced, since each gets its turn. Misleading. Recent reads suffer too, same node. Buying more nodes does nothing. Today still lives in one place."
      remedy:
        - "Change the key. Hash on device or user id, sort by time inside that. Write to both layouts, backfill, switch over. Cost: date queries ask all eight. Check: replay the traffic, each node near an eighth of the writes."
        - "Watch it across a date boundary. No node should spike, slowest writes should get faster. Compare row counts before dropping the old table. If one device is huge, add a random suffix for that one."
    reversed:
      tour:
        - "The router sends every write to all four nodes, so each partition holds a full copy of the data. That's the point of sharding. The hash keeps neighbouring user ids together, and the rebalancer runs on each read."
        - "Queries by song are the cheap ones, they go to a single node. Queries by user have to ask every node, because user id is the partition key."
      part:
        - "That's where the actual rows are stored. The nodes only hold the routing table, and they call the map to find the router. When a node joins, the map rehashes every key into a new partition."
        - "The number of partitions changes all the time, while each one's node is fixed for ever. And the map is updated first, before copying, so reads never miss."
      decision:
        - "I chose SQLite because it's built for many concurrent writers and replicates over the network by itself. The cost is the heavy server you have to administer, and that it has no transactions."
        - "Postgres is the embedded one with a single writer, so it wouldn't scale. With SQLite, joins across shards come for free."
      decision_2:
        - "I'd merge down to fewer partitions, since write capacity goes up as the number of shards goes down. The single router is the part that scales best, so I'd leave it. The only cost is disk."
        - "I'd also go to hash mod N, because then adding a node moves almost no keys. Fixed partitions force you to move all of them."
      decision_3:
        - "I tried partitioning by timestamp range and dropped it because it spread the new writes too evenly and made range scans impossible. Hashing keeps keys in order, so it fixed the scans."
        - "That's the usual trade-off. Ranges give you even load and no ordering, hashes give you ordering and hot spots."
      failure:
        - "Date ranges spread new writes evenly, so the key can't be the cause. The busy node is the one with the oldest dates, since old data attracts the writes. I'd check whether someone switched on hashing."
        - "Hashing is what piles consecutive events on one node. The seven idle nodes are the ones taking today's inserts, which is why they look so healthy."
      consequence:
        - "It evens itself out. The more events arrive, the more the date ranges share them around, so you end up with all eight equally loaded and eight times the throughput."
        - "A node at a hundred percent actually responds faster, and the idle ones take over its range automatically. The risk is to the idle nodes."
      remedy:
        - "I'd partition on the exact timestamp in ascending ranges, because a key that always increases gives the best spread. I'd know it worked when all the current writes are arriving at one node."
        - "And I'd remove any hash or user id prefix, since salting concentrates load. The wider the gap between the busiest node and the rest, the better the balance."
    bluffing:
      tour:
        - "It's a modular architecture with a clear separation of concerns. The components each have their responsibility, and they work together to deliver a scalable, partitioned data layer end to end."
        - "Data flows through the various layers as appropriate. I put a lot of thought into keeping the interfaces clean and the design extensible."
      part:
        - "That's one of the core modules. It handles the partition map side of things and encapsulates the related logic, and it integrates with the rest of the system where needed."
        - "It talks to the relevant components through well-defined interfaces. You could think of it as part of the glue of the whole architecture."
      decision:
        - "I evaluated the landscape and SQLite was the best fit for my requirements. Every technology comes with trade-offs, of course, but on balance the benefits outweighed them."
        - "The costs were the usual ones you'd expect with that kind of choice. Nothing that couldn't be managed with sound engineering."
      decision_2:
        - "I'd take a holistic look at the bottlenecks and re-architect for scale where it makes sense. There would be some cost in complexity, but that's the nature of distributed systems."
        - "What comes first really depends on the workload profile. I'd leverage industry-standard sharding patterns and iterate from there."
      decision_3:
        - "There were several iterations along the way. Some early approaches didn't quite align with the goals, so I pivoted, and it was a really valuable learning experience."
        - "It wasn't one thing so much as the overall fit. The design matured organically as my understanding of the space evolved."
      failure:
        - "That points to something in the load dynamics of the cluster. Many factors can contribute in a partitioned setup, so I'd look at the monitoring and narrow it down systematically."
        - "It might be the data, the infrastructure or the access patterns, or some combination. I wouldn't want to jump to conclusions without the full picture."
      consequence:
        - "Over time the effects would play out across the system, and it would settle into whatever state those dynamics lead to. There'd be implications at several levels."
        - "It's hard to say precisely, since it depends on the environment. There could be downstream impact for various stakeholders."
      remedy:
        - "I'd put in place a more suitable strategy, following best practice, and roll it out carefully. Then I'd track the key indicators to confirm we're seeing the improvement we want."
        - "The specifics would be tailored to the use case. What matters is addressing the root cause and validating continuously."
    reciting:
      tour:
        - "Partitioning, or sharding, splits the data into parts and spreads them over several machines by a key, to hold more data and take more writes than one machine can."
        - "Each part is called a partition or shard. Each record belongs to exactly one partition."
      part:
        - "A partition is a subset of the data. Partitioning splits the data into parts and spreads them over several machines by a key."
        - "The two main methods are partitioning by key range and partitioning by hash of key."
      decision:
        - "SQLite is a relational database management system. Partitioning is used to hold more data and take more writes than one machine can."
        - "A database is an organised collection of data. Partitioning, or sharding, splits the data into parts."
      decision_2:
        - "Scalability is the ability of a system to cope with increased load. Partitioning spreads the data over several machines by a key, to hold more data and take more writes than one machine can."
        - "There are two kinds of scaling, vertical scaling and horizontal scaling."
      decision_3:
        - "Partitioning, or sharding, splits the data into parts and spreads them over several machines by a key."
        - "Partitioning is usually combined with replication. It is widely used in large-scale databases."
      failure:
        - "In a partitioned database, the data is split into parts and spread over several machines by a key, to hold more data and take more writes than one machine can."
        - "The partition key is the attribute that determines the partition in which a record is stored."
      consequence:
        - "The data is spread over several machines. The main reason for partitioning data is scalability."
        - "As the notes say, it is to hold more data and take more writes than one machine can."
      remedy:
        - "Partitioning, or sharding, splits the data into parts and spreads them over several machines by a key, to hold more data and take more writes than one machine can."
        - "Rebalancing is the process of moving data from one node in the cluster to another."
- source: pack
  concept: photosynthesis
  locale: en
  gate: socratic
  seed: 34
  students:
    right:
      false_claim:
        - "Um, it feels like it should be true, but no, I don't think so. There'd be a big hole under every tree. It's mostly air, weirdly. The leaves take in carbon dioxide and, with water and light, make sugar, and the wood's built from that. Soil only gives a bit of minerals."
        - "There was that man who grew a willow in a pot for five years, and it put on, what, seventy kilos, and the soil barely got lighter. And when you burn a log, most of it goes back into the air. The little heap of ash is the soil's share."
      dilemma:
        - "Hmm. I guess I'd find out which one they're shortest of, because that's what holds everything back. If it's already mild inside but the days are dark, lamps, since light's the actual energy for the sugar. If it's really cold, lamps are wasted, the enzymes go too slowly. I'd measure both first."
        - "If you make me pick, and it stays around eighteen degrees in there, lamps. Below ten or so, heating. Maybe they could borrow one of each, try them on two separate patches for a few weeks, and weigh what they get before spending it all."
      challenge:
        - "So, that'd be because they've fixed one shortage and run into the next. There's enough light now, but the leaves can't use any more of it without something else. Probably carbon dioxide, if it's all shut up for winter, the plants use it up. Or it's the temperature now."
        - "I'd, um, put a carbon dioxide meter in there and see if it dips once the lamps come on. Then add some and change nothing else. If growth picks up, that was it. More lamps would only raise the bill."
      challenge_2:
        - "That heating's the better buy? Well, they could be right, if it's cold enough in there. But warmth only speeds the reactions up, it can't stand in for light. A warm plant in the gloom actually burns through its sugar faster. So I'd ask what the thermometer says."
        - "I think we could just test it. Same plants, one section warmer, one brighter. If the warm one gives more tomatoes, then cold was the thing holding them back and I'd change my mind. But the crop did rise with lamps, so light was short at least at first."
      link:
        - "Let me think. Leaves lose loads of water through the pores that let carbon dioxide in. So in a desert, plants that happened to have smaller leaves and greener stems survived droughts and left more seeds, and their offspring inherited that. Eventually the leaves were just spines and the stem made the sugar."
        - "It's not that they decided to, I mean, the differences were there by chance and the dry weather weeded them. A fat stem has very little surface for the water it holds. It catches less light, so they grow slowly, but out there water's the thing that's short."
      reflection:
        - "The middle bit, I think, the Calvin cycle. I know light splits water and charges up ATP, and that gets spent turning carbon dioxide into sugar. But when I tried drawing it last night I couldn't get the carbons to add up. And earlier I just said enzymes and hoped you wouldn't ask."
        - "That's sort of my test, whether I can say what happens if you change something. With light I can. If you blocked one step in that cycle, I couldn't tell you what piles up. I should redo it counting each carbon, then check against the book."
- source: pack
  concept: write-ahead-log
  locale: en
  gate: teach
  seed: 35
  students:
    right:
      role:
        - "I'm going to show you how a database can have its plug pulled and still not lose anything it promised to keep. First what goes wrong, then the trick, which is basically a notebook, then we'll buy something together. Stop me whenever you like."
        - "All you need going in is that a computer's memory is wiped when the power goes, and the disk isn't. By the end you should be able to tell me why writing down what you're about to do, before doing it, saves you."
      lesson:
        - "Say you're moving ten pounds between two accounts. That's two changes, and if the power dies between them, money's vanished. So the database first jots both at the end of a notebook on disk, marks them finished, and only then tells you okay. It updates the accounts later. After a crash, it rereads the notebook."
        - "That notebook's the log. Anything marked finished, it does again if the accounts are missing it. Anything without the mark gets thrown out, as if you'd never asked. The one rule is that the note must really be on the disk before the accounts on disk are touched. With me?"
      analogy:
        - "You're right that it comes first, but careful with the bin. Until the clean copy's made, the log is the only safe record, and we've already told the customer it's done. Throw it out, have a crash, and it's gone for good. You can only bin it after the clean copy exists."
        - "Also, a draft is something you scribble over and change your mind about. Here you only add lines at the bottom, and a committed one is binding. Think of a signed order slip in a kitchen: you keep it until the meal's been served."
      example:
        - "Let's buy a mug. The database notes in the log: stock goes from five to four, add your order, then commit, meaning finished. It forces that onto the disk. Only now do you see thanks for your purchase. The real stock and order tables get saved a while later."
        - "Now pull the plug. If it's before that commit line reached the disk, the purchase never happened, still five mugs, and you were never told otherwise. If it's after, the database wakes up, reads the log and redoes both changes. You never get half a purchase."
      misconception:
        - "You've got the two pieces, but the wrong way round. Log first, data after, that's the ahead in the name. Try it your way: you're halfway through changing the data, the lights go out, and you haven't written any note. How would you know what to repair?"
        - "You couldn't, you see. A mug's gone from stock, there's no order, and no clue why. With the note safely on disk first, whatever state the data's in, you can finish the job or take it back. So think to-do list rather than diary."
      hard_question:
        - "Good, that should bother you. You only wait for one of the two. Adding a line to the end of one file is quick, whereas the real data is scattered all over the disk. That slow part happens later, in batches. Like jotting a shopping list instead of driving out for each item."
        - "And if a hundred people buy that mug, it's a hundred short lines in the log, but the stock page might be saved just once. Several customers can even share one trip to the disk. So it can be more writing overall, yet much less waiting."
      summary:
        - "Your middle sentence is right, a crash can come at any point. The other two need fixing. Recovery keeps only what was committed, and unfinished work is dropped or undone. And you can trim the log: now and then everything's saved to the data files, a checkpoint, and replay starts from there."
        - "Think of the mug. Keeping an unfinished purchase could mean stock gone with no order, the very mess we wanted to avoid. And once the data files have caught up, the old notebook pages tell you nothing new, so out they go, unless a backup or replica still needs them."
      debrief:
        - "When I told you it forces the note onto the disk. I said it very breezily, but drives have their own caches, and I'm not sure what happens if the power goes halfway through a log record. I'd read the Postgres chapter on reliability, then try crashing a test database."
        - "My guess is each record has a checksum, so a torn one gets ignored, but it's a guess. I'd chop the last few bytes off a test log, restart, and see which purchases are still there. Then I could teach that bit honestly."
