package com.acme;

import java.io.*;
import java.net.*;

final class TinyRedis {
    static ServerSocket start() throws IOException {
        ServerSocket server = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));
        Thread thread = new Thread(() -> {
            try (Socket socket = server.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream()));
                for (String line; (line = in.readLine()) != null; ) {
                    String command = null;
                    for (int i = Integer.parseInt(line.substring(1)); i > 0; i--) {
                        in.readLine();
                        String word = in.readLine();
                        if (command == null) command = word;
                    }
                    String reply = command.equals("HELLO")
                            ? "-ERR unknown command 'HELLO'"
                            : command.equals("PING") ? "+PONG" : command.equals("GET") ? "+gold" : "+OK";
                    socket.getOutputStream().write((reply + "\r\n").getBytes());
                }
            } catch (IOException closed) {
            }
        });
        thread.setDaemon(true);
        thread.start();
        return server;
    }
}
