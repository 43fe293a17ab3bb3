tessera.login-address: 127.0.0.1:9090
spring:
  application.name: social
  main.web-application-type: servlet
  flyway.locations: classpath:db/social,classpath:db/outbox
  # Seconds. A frozen database must not hold a request for ever.
  datasource.hikari.data-source-properties.socketTimeout: 20
  # One for each thread that handles requests, events or sweeps.
  datasource.hikari.maximum-pool-size: 16
server.port: ${management.server.port}
