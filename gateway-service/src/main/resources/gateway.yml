spring:
  application.name: gateway
  main.web-application-type: reactive
server.port: ${tessera.http-port:8080}
