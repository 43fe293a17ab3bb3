spring:
  application.name: social
  main.web-application-type: servlet
server.port: ${management.server.port}
