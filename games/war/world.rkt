#lang htdp/bsl
;; A player of War in Beginning Student Language. It plays on the same universe as world.ts does:
;;
;;     teachpack serve war --racket-port
;;
;; Then run this file. protocol.ts says what the messages are, and docs/racket.md how they look here.

(require 2htdp/image)
(require 2htdp/universe)

(define NAME "Racket")
(define HOST LOCALHOST)
(define PORT 4567)
;; With #true, each card is put down as soon as it may be.
(define PLAYS-ITSELF? #false)

;; ---------------------------------------------------------------------------------------------------
;; Data

;; A Card is a String, its rank and then its suit: "QH" is the queen of hearts, "10S" the ten of spades.

;; A News is one of:
;; - (list 'object (list 'type "deal") (list 'cards List-of-Card) (list 'opponent String) ...)
;; - (list 'object (list 'type "turn") (list 'cards List-of-Card) (list 'theirs Card))
;; - (list 'object (list 'type "refused") (list 'reason String))
;; - (list 'object (list 'type "over") (list 'result String) (list 'reason String))
;; - (list 'object (list 'type "full"))
(define DEAL (list 'object (list 'type "deal") (list 'cards (list "QH" "2C")) (list 'opponent "Ada")))
(define TURN (list 'object (list 'type "turn") (list 'cards (list "QH" "3S")) (list 'theirs "3S")))
(define REFUSAL (list 'object (list 'type "refused") (list 'reason "Not now.")))
(define FORFEIT (list 'object (list 'type "over") (list 'result "won") (list 'reason "Ada left the game.")))

(define-struct hand [phase deck mine theirs words])
;; A Hand is a (make-hand Phase List-of-Card Spot Spot String): one player's side of the game.
;; deck has the top card first, mine and theirs are on the table, and words say what has just happened.
;; A Spot is a Card, or #false when it is empty.
;; A Phase is one of "dealing", "ready" (this player may play), "played" or "over".
(define EMPTY-HAND (make-hand "dealing" '() #false #false "Waiting for an opponent"))
(define READY (make-hand "ready" (list "QH" "2C") #false #false "You are playing Ada"))
(define PLAYED (make-hand "played" (list "2C") "QH" #false "Waiting for the other card"))

;; ---------------------------------------------------------------------------------------------------
;; Playing

;; Hand -> Hand or Package
;; Plays the top card, if it is time to.
(check-expect (play-top-card READY) (make-package PLAYED "QH"))
(check-expect (play-top-card PLAYED) PLAYED)
(define (play-top-card h)
  (if (and (string=? (hand-phase h) "ready") (cons? (hand-deck h)))
      (make-package
       (make-hand "played" (rest (hand-deck h)) (first (hand-deck h)) #false "Waiting for the other card")
       (first (hand-deck h)))
      h))

;; Hand KeyEvent -> Hand or Package
;; The space bar plays a card.
(check-expect (press READY " ") (make-package PLAYED "QH"))
(check-expect (press READY "x") READY)
(define (press h key)
  (if (key=? key " ") (play-top-card h) h))

;; Hand -> Hand or Package
;; A world that plays itself needs no key.
(define (tick h)
  (if PLAYS-ITSELF? (play-top-card h) h))

;; Symbol News -> Any
;; The field of a message that has this name.
(check-expect (get 'opponent DEAL) "Ada")
(define (get name news)
  (second (assq name (rest news))))

;; Hand News -> Hand
;; The hand after news from the universe.
(check-expect (hear EMPTY-HAND DEAL) READY)
(check-expect (hear PLAYED TURN) (make-hand "ready" (list "2C" "QH" "3S") "QH" "3S" "You take both"))
(check-expect (hear PLAYED REFUSAL) (make-hand "ready" (list "QH" "2C") #false #false "Not now."))
(check-expect (hear PLAYED FORFEIT) (make-hand "over" (list "QH" "2C") #false #false "You win! Ada left the game."))
(define (hear h news)
  (cond
    [(string=? (get 'type news) "deal")
     (make-hand "ready" (get 'cards news) #false #false (string-append "You are playing " (get 'opponent news)))]
    [(string=? (get 'type news) "turn")
     (make-hand "ready"
                (append (hand-deck h) (get 'cards news))
                (hand-mine h)
                (get 'theirs news)
                (turn-words (length (get 'cards news))))]
    [(string=? (get 'type news) "refused")
     (take-back h "ready" (get 'reason news))]
    [(string=? (get 'type news) "over")
     (take-back h "over" (string-append (result-words (get 'result news)) " " (get 'reason news)))]
    [else
     (take-back h "over" "This room is full: War is for two.")]))

;; Hand Phase String -> Hand
;; Goes on to a phase, with a card that was waiting on the table back on top of the deck.
(define (take-back h phase words)
  (if (string=? (hand-phase h) "played")
      (make-hand phase (cons (hand-mine h) (hand-deck h)) #false #false words)
      (make-hand phase (hand-deck h) (hand-mine h) (hand-theirs h) words)))

;; Natural -> String
;; What happened in a turn that gave this player so many cards.
(define (turn-words count)
  (cond
    [(= count 2) "You take both"]
    [(= count 1) "A tie: each card goes back"]
    [else "They take both"]))

;; String -> String
(define (result-words result)
  (cond
    [(string=? result "won") "You win!"]
    [(string=? result "lost") "You lose."]
    [else "A draw."]))

;; Hand -> Boolean
(define (over? h)
  (string=? (hand-phase h) "over"))

;; ---------------------------------------------------------------------------------------------------
;; Drawing

(define TABLE (empty-scene 460 340 (make-color 23 97 63)))
(define GAP (square 18 "solid" "transparent"))
(define BLANK-CARD (rectangle 100 140 "solid" "white"))
(define EMPTY-SPOT (rectangle 100 140 "solid" (make-color 18 82 53)))

;; Hand -> Image
;; This player's card is on the left.
(define (draw-hand h)
  (overlay (above (text (hand-words h) 18 "gold")
                  GAP
                  (beside (draw-spot (hand-mine h)) GAP (draw-spot (hand-theirs h)))
                  GAP
                  (text (string-append "Cards in your deck: " (number->string (length (hand-deck h)))) 16 "white")
                  GAP
                  (text (if (string=? (hand-phase h) "ready") "Press space to play a card" " ") 16 "white"))
           TABLE))

;; Spot -> Image
(define (draw-spot spot)
  (if (false? spot)
      EMPTY-SPOT
      (overlay (text (string-append (rank-of spot) (suit-sign (suit-of spot))) 36 (suit-color (suit-of spot)))
               BLANK-CARD)))

;; Card -> String
(check-expect (rank-of "10S") "10")
(define (rank-of card)
  (substring card 0 (- (string-length card) 1)))

;; Card -> String
(check-expect (suit-of "10S") "S")
(define (suit-of card)
  (substring card (- (string-length card) 1)))

;; String -> String
(define (suit-sign suit)
  (second (assoc suit (list (list "C" "♣") (list "D" "♦") (list "H" "♥") (list "S" "♠")))))

;; String -> Color
(define (suit-color suit)
  (if (member? suit (list "D" "H")) "firebrick" "black"))

;; ---------------------------------------------------------------------------------------------------

(big-bang EMPTY-HAND
  [to-draw draw-hand]
  [on-key press]
  [on-tick tick]
  [on-receive hear]
  [stop-when over? draw-hand]
  [name NAME]
  [register HOST]
  [port PORT])
