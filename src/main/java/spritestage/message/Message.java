package spritestage.message;

import java.util.List;

/** Whole sentences for a person, of which the last says what the remedy is, if there is one. */
public record Message(String text, Remedy remedy) {
    public static Message of(String text) {
        return new Message(text, Remedy.NONE);
    }

    public static List<String> texts(List<Message> messages) {
        return messages.stream().map(Message::text).toList();
    }
}
