scope: hakem
name: db1
etcd3:
  hosts: 10.0.0.1:2379,10.0.0.2:2379,10.0.0.3:2379
restapi:
  listen: 10.0.0.1:8008
  connect_address: 10.0.0.1:8008
bootstrap:
  dcs:
    # Only a standby that has every commit is promoted, and no commit ends without one.
    synchronous_mode: true
    synchronous_mode_strict: true
    # A lost machine is replaced when its lease of `ttl` seconds runs out; a crashed PostgreSQL at once.
    ttl: 20
    loop_wait: 2
    retry_timeout: 5
    primary_start_timeout: 0
    postgresql:
      use_pg_rewind: true
      pg_hba:
        - host all all 10.0.0.0/24 scram-sha-256
        - host replication replicator 10.0.0.0/24 scram-sha-256
  initdb:
    - encoding: UTF8
    - data-checksums
postgresql:
  listen: 10.0.0.1:5432
  connect_address: 10.0.0.1:5432
  bin_dir: /usr/lib/postgresql/15/bin
  data_dir: /var/lib/postgresql/hakem
  parameters:
    unix_socket_directories: ''
  authentication:
    superuser: {username: postgres, password: CHANGE-ME}
    replication: {username: replicator, password: CHANGE-ME}
