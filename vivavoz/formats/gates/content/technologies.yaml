# Choices worth asking about when a project names them, the weightiest kinds first.
[PostgreSQL, Postgres, MySQL, MariaDB, SQLite, MongoDB, Cassandra, DynamoDB, CockroachDB, Redis,
 Memcached, Elasticsearch, RocksDB, LevelDB, Firebase, Supabase, etcd, ZooKeeper, Raft, Paxos,
 Kafka, RabbitMQ, NATS, Celery, gRPC, GraphQL, WebSocket, WebSockets, MQTT, Protobuf, Kubernetes,
 Terraform, Nginx, JWT, OAuth, FastAPI, Django, Flask, Rails, Laravel, Angular, Vue, Svelte,
 asyncio, Tokio, PyTorch, TensorFlow, pandas, Arduino, Docker]
