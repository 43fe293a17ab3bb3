spring:
  application.name: login
  main.web-application-type: servlet
server.port: ${tessera.http-port:8080}
