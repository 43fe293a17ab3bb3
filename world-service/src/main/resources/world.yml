spring:
  application.name: world
  main.web-application-type: servlet
server.port: ${management.server.port}
