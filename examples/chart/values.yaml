host: shop.example
