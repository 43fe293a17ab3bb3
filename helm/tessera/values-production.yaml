# A start for your own values: copy it, and replace every name and address. It generates no secret, so it also suits
# tools that only render the chart. It needs cert-manager and the Prometheus operator.
image:
  prefix: registry.example.com/studio/
  tag: "1"
game:
  image: registry.example.com/studio/game:1

defaults:
  resources:
    requests: {cpu: 500m, memory: 1Gi}
    limits: {memory: 1Gi}
gateway:
  replicas: 3
  resources:
    requests: {cpu: 1, memory: 2Gi}
    limits: {memory: 2Gi}
  # Where the pods of your ingress controller have their addresses.
  trustedProxies: [10.0.0.0/8]
login:
  replicas: 2
social:
  replicas: 2
world:
  replicas: 2
zone:
  resources:
    requests: {cpu: 1, memory: 2Gi}
    limits: {memory: 2Gi}
  autoscaling:
    enabled: true
    minReplicas: 3
    maxReplicas: 12

secrets:
  existingSecret: tessera-keys
mutualTls:
  enabled: true
  issuerRef: {name: tessera-ca, kind: Issuer}

postgres:
  url: jdbc:postgresql://postgres.example.com:5432/tessera
  user: tessera
  password: {secret: postgres-user, key: password}
  ca: {secret: postgres-ca, key: ca.crt}
redis:
  url: rediss+sentinel://redis-1.example.com,redis-2.example.com,redis-3.example.com/tessera
  user: tessera
  password: {secret: redis-user, key: password}
  ca: {secret: redis-ca, key: ca.crt}
  waitReplicas: 1
kafka:
  servers: [kafka-1.example.com:9093, kafka-2.example.com:9093, kafka-3.example.com:9093]
  tls: true
  user: tessera
  password: {secret: kafka-user, key: password}
  ca: {secret: kafka-ca, key: ca.crt}
  replicationFactor: 3

ingress:
  enabled: true
  host: play.example.com
  annotations:
    cert-manager.io/cluster-issuer: public

monitoring:
  serviceMonitor:
    enabled: true
  alerts:
    enabled: true
  dashboard:
    enabled: true
